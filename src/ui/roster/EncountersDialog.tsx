import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Preparation } from '../../store/table/preparation';
import { foesText } from '../../table/log/fight-text';
import { type Encounter, presentFoes } from '../../table/model/fight';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { useFirstRows } from '../controls/first-screen';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { byName } from '../fight/EncounterParts';
import { RecruitDialog } from '../fight/RecruitDialog';
import { EncounterForecast } from '../forecast/parts';
import { useView } from '../table/open-table';
import { CopyToTable } from './CopyToTable';

function EncounterEditor({ encounter, onClose }: Closable & { encounter?: Encounter }): ReactNode {
  const preparation = useStore(Preparation);
  const { roster, gm } = useView();
  const [name, setName] = useState(encounter?.name ?? '');
  const [recruits, setRecruits] = useState(encounter ? presentFoes(encounter, roster) : []);
  // The dialog does not list those in the bin, who must be there again once they are restored.
  const binned = encounter?.foes.filter(({ id }) => byId(gm?.bin ?? [], id)) ?? [];
  return (
    <RecruitDialog
      preparing
      title={encounter ? 'Edit encounter' : 'New encounter'}
      submit="Save"
      recruits={recruits}
      onChange={setRecruits}
      onSubmit={(foes) => preparation.saveEncounter(name, [...foes, ...binned], encounter?.id)}
      onClose={onClose}
    >
      <Input first label="Encounter name" value={name} onChange={setName} />
    </RecruitDialog>
  );
}

export function EncountersDialog({ onClose }: Closable): ReactNode {
  const preparation = useStore(Preparation);
  const { roster, gm } = useView();
  const encounters = byName(gm?.encounters ?? []);
  const drawn = useFirstRows(encounters, 8);
  return (
    <Dialog title="Encounters" onClose={onClose}>
      <div className="flex flex-wrap gap-2">
        <Opener icon={Plus} opens={(close) => <EncounterEditor onClose={close} />}>
          New encounter
        </Opener>
        {encounters.length > 1 && <CopyToTable encounters={encounters}>Copy all to a table</CopyToTable>}
      </div>
      <ul className="empty:hidden">
        {drawn.map((encounter) => {
          const name = nameOf(encounter);
          return (
            <li
              key={encounter.id}
              aria-label={name}
              className="long-list-row -mx-1 flex items-center border-b px-1 py-1.5"
            >
              <p className="min-w-0 flex-1">
                <span className="title block truncate text-lg">{name}</span>{' '}
                <span className="hint line-clamp-2">{foesText(encounter, roster)}</span>{' '}
                <EncounterForecast foes={presentFoes(encounter, roster)} />
              </p>
              <Opener
                className="button quiet"
                icon={Pencil}
                label={`Edit ${name}`}
                opens={(close) => <EncounterEditor encounter={encounter} onClose={close} />}
              />
              <CopyToTable className="button quiet" label={`Copy ${name} to a table`} encounters={[encounter]} />
              <Button
                className="button quiet"
                icon={Trash2}
                label={`Delete ${name}`}
                once
                onClick={() => preparation.deleteEncounter(encounter)}
              />
            </li>
          );
        })}
      </ul>
      <p className="hint">Start a fight lists these, each with a button that begins it.</p>
    </Dialog>
  );
}
