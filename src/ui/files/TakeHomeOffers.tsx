import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Reach } from '../../store/library/reach';
import { TakeHome } from '../../store/library/take-home';
import { openingRecap } from '../../store/table/log-window';
import { OpenTable } from '../../store/table/open-table';
import { nameOf } from '../../table/model/names';
import type { View } from '../../table/view';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';
import { useSelect, useStore } from '../controls/stores';
import { useCharacter } from './use-character';

/** Comes with the recap, to a player whose page will not open at home. */
export function TakeHomeBar({ view }: { view: View }): ReactNode {
  const takeHome = useStore(TakeHome);
  const needsServer = useStore(Reach).needsServer();
  const recap = useSelect(OpenTable, ({ entries }) => openingRecap(entries));
  const answered = useSelect(TakeHome, (recapIds) => recapIds[view.id]);
  const character = useCharacter(view, needsServer && view.seat.role === 'player' ? view.seat.characterId : null);
  if (!character || !recap || answered === recap.id) return null;
  return (
    <Bar text={`Session ${recap.session} has ended. This page will not open at home, but a file will.`}>
      <Button icon={Download} once onClick={() => takeHome.accept(character, recap)}>
        Take my sheet home
      </Button>
      <Button className="button quiet" onClick={() => takeHome.dismiss(recap)}>
        Not now
      </Button>
    </Bar>
  );
}

export function TakeHomeButton({ view, characterId }: { view: View; characterId: string }): ReactNode {
  const takeHome = useStore(TakeHome);
  const character = useCharacter(view, characterId);
  if (!character) return null;
  const name = nameOf(character.sheet);
  return (
    <Button icon={Download} label={`Save the sheet of ${name}`} once onClick={() => takeHome.save(character)}>
      <span className="min-w-0 wrap-anywhere">{name}</span>
    </Button>
  );
}
