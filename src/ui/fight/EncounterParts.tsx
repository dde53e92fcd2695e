import { Bookmark, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { Preparation } from '../../store/table/preparation';
import { foesText } from '../../table/log/fight-text';
import { type Encounter, presentFoes, type Recruit } from '../../table/model/fight';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { useFirstRows } from '../controls/first-screen';
import { NameDialog } from '../controls/NameDialog';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

export function byName<T extends { name: string }>(rows: readonly T[]): T[] {
  const collator = new Intl.Collator(undefined, { numeric: true });
  return rows.toSorted((a, b) => collator.compare(a.name, b.name));
}

interface Props {
  encounters: readonly Encounter[];
  chosen: readonly Recruit[];
  /** What the dialog's own button says. */
  submit: string;
  forecastOf: (foes: Recruit[]) => ReactNode;
  onChoose: (foes: Recruit[]) => void;
  onSubmit: (foes: Recruit[]) => unknown;
}

/** Saved encounters, each to choose and adjust, or to go ahead with at once. */
export function EncounterChoices({ encounters, chosen, submit, forecastOf, onChoose, onSubmit }: Props): ReactNode {
  const { roster } = useView();
  const drawn = useFirstRows(byName(encounters), 5);
  return (
    <ul aria-label="Encounters" className="max-h-60 space-y-1.5 overflow-y-auto empty:hidden">
      {drawn.map((encounter) => {
        const foes = presentFoes(encounter, roster);
        const pressed = foes.length > 0 && foes.every((foe) => byId(chosen, foe.id)?.count === foe.count);
        return (
          <li key={encounter.id} className="long-list-row flex gap-1.5">
            <Button
              className="choice min-w-0 flex-1 px-2.5 py-1 text-left -outline-offset-2"
              label={nameOf(encounter)}
              pressed={pressed}
              onClick={() => onChoose(foes)}
            >
              <span className="flex items-center gap-x-2 cramped:flex-wrap">
                <span className="title line-clamp-2 flex-1">{nameOf(encounter)}</span> {forecastOf(foes)}
              </span>
              <span className="hint block truncate">{foesText(encounter, roster)}</span>
            </Button>
            <Button
              className="button shrink-0 -outline-offset-2"
              icon={Swords}
              label={`${submit}: ${nameOf(encounter)}`}
              inactive={foes.length === 0}
              once
              onClick={() => onSubmit(foes)}
            />
          </li>
        );
      })}
    </ul>
  );
}

export function SaveEncounter({ foes }: { foes: Recruit[] }): ReactNode {
  const preparation = useStore(Preparation);
  return (
    <Opener
      icon={Bookmark}
      inactive={foes.length === 0}
      opens={(onClose) => (
        <NameDialog
          title="Save as encounter"
          label="Encounter name"
          submit="Save"
          hint="It replaces an encounter of the same name."
          onSubmit={(name) => preparation.saveEncounter(name, foes)}
          onClose={onClose}
        />
      )}
    >
      Save as encounter
    </Opener>
  );
}
