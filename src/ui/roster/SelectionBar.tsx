import { FolderInput } from 'lucide-react';
import type { ReactNode } from 'react';
import { Preparation } from '../../store/table/preparation';
import type { MemberSummary } from '../../table/model/roster';
import { Button } from '../controls/Button';
import { NameDialog } from '../controls/NameDialog';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';
import { SaveEncounter } from '../fight/EncounterParts';
import { useView } from '../table/open-table';
import { CopyToTable } from './CopyToTable';
import { groupsOf } from './headings';

interface Props {
  members: MemberSummary[];
  /** All that the search finds, drawn or not. */
  found: MemberSummary[];
  onChange: (ids: string[]) => void;
}

/** What can be done with the characters that are selected in the roster. */
export function SelectionBar({ members, found, onChange }: Props): ReactNode {
  const preparation = useStore(Preparation);
  const { roster } = useView();
  const ids = members.map(({ id }) => id);
  const npcIds = members.filter(({ npc }) => npc).map(({ id }) => id);
  const all = found.every((member) => members.includes(member));
  async function move(group: string): Promise<boolean> {
    const moved = await preparation.group(ids, group);
    if (moved) onChange([]);
    return moved;
  }
  return (
    <div className="sticky -bottom-5 -mx-5 grid grid-cols-2 items-center gap-1.5 border-t bg-ground px-5 py-2 sm:grid-cols-4">
      <p role="status" className="hint col-span-full">
        {members.length} selected
      </p>
      <Button onClick={() => onChange(all ? [] : [...new Set([...ids, ...found.map(({ id }) => id)])])}>
        {all ? 'Select none' : `Select all ${found.length}`}
      </Button>
      <Opener
        icon={FolderInput}
        inactive={ids.length === 0}
        opens={(onClose) => (
          <NameDialog
            title="Move to a group"
            label="Group"
            submit="Move"
            choices={groupsOf(roster)}
            hint="Leave it empty for no group. Players never see groups."
            onSubmit={move}
            onClose={onClose}
          />
        )}
      >
        Move to a group
      </Opener>
      <SaveEncounter foes={npcIds.map((id) => ({ id, count: 1, hidden: false }))} />
      <CopyToTable npcIds={npcIds} inactive={npcIds.length === 0}>
        Copy to a table
      </CopyToTable>
    </div>
  );
}
