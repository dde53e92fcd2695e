import { Undo2, UserRoundCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Rulings } from '../../store/play/rulings';
import { lastAnswer } from '../../table/dice/model/entry';
import type { Entry } from '../../table/entry';
import { struckName, type StruckPart } from '../../table/journal/entry-details';
import { listed } from '../../table/log/phrases';
import { isSecretEntry } from '../../table/model/entry';
import { nameOf } from '../../table/model/names';
import { canTakeBack } from '../../table/view';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

/** An answer that somebody rolled is the latest thing done in its entry, so that is what a take-back strikes first. */
export function likeliestPart(entry: Entry): StruckPart {
  const answer = entry.kind === 'roll' && lastAnswer(entry);
  return answer && (!answer.npc || answer.real) ? 'answer' : 'whole';
}

/** The Take back button, which names what it would strike from the log. */
export function TakeBack({ entry, part, shortcut }: { entry: Entry; part: StruckPart; shortcut?: string }): ReactNode {
  const rulings = useStore(Rulings);
  const view = useView();
  const possible = canTakeBack(view, entry);
  return (
    <Button
      className="button col-span-full"
      icon={Undo2}
      inactive={!possible}
      shortcut={shortcut}
      once
      onClick={() => possible && rulings.takeBack(entry, part)}
    >
      <span className="line-clamp-2 text-left">
        Take back {possible && <span className="font-normal">{struckName(entry, part)}</span>}
      </span>
    </Button>
  );
}

export function ShowOpponents({ entry }: { entry: Entry }): ReactNode {
  const rulings = useStore(Rulings);
  const { roster } = useView();
  const names = roster.filter(({ id }) => entry.unnamed.includes(id)).map(nameOf);
  if (names.length === 0 || entry.struck || isSecretEntry(entry)) return null;
  return (
    <Button
      className="button col-span-full"
      icon={UserRoundCheck}
      title="Players read “an opponent”"
      once
      onClick={() => rulings.showOpponents(entry.id)}
    >
      <span className="line-clamp-2 text-left">Show players {listed(names)}</span>
    </Button>
  );
}
