import { Copy, Smartphone, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { HandOver } from '../../store/play/hand-over';
import { Roster } from '../../store/table/roster';
import { nameOf } from '../../table/model/names';
import type { MemberSummary } from '../../table/model/roster';
import { Button } from '../controls/Button';
import { Check } from '../controls/Check';
import { useStore } from '../controls/stores';
import { BudgetNote } from '../maker/BudgetNote';
import type { Place } from '../table/open-table';

export function MemberRow({ member, go }: { member: MemberSummary; go: Place['go'] }): ReactNode {
  const roster = useStore(Roster);
  const handOver = useStore(HandOver);
  const name = nameOf(member);
  return (
    <li
      aria-label={name}
      className="long-list-row grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 border-b py-1 md:grid-cols-[minmax(0,1fr)_22rem_auto]"
    >
      <Button
        className="title min-h-11 cramped:col-span-full truncate text-left text-lg -outline-offset-2 hover:text-accent"
        onClick={() => go({ characterId: member.id })}
      >
        {name}
      </Button>
      <div className="col-span-full flex flex-wrap gap-x-4 text-sm md:col-span-1">
        <Check checked={member.present} onChange={(on) => roster.mark(member.id, 'present', on)}>
          Present
        </Check>
        <Check once checked={member.npc} onChange={(on) => roster.mark(member.id, 'npc', on)}>
          NPC
        </Check>
        {member.npc && (
          <Check once checked={member.known} onChange={(on) => roster.mark(member.id, 'known', on)}>
            Known to players
          </Check>
        )}
      </div>
      <div className="col-start-2 row-start-1 cramped:row-start-3 flex md:col-start-3">
        <Button
          className="button quiet"
          icon={Smartphone}
          label={`Hand the device to ${name}`}
          inactive={member.npc}
          once
          onClick={() => handOver.handTo(member)}
        />
        <Button
          className="button quiet"
          icon={Copy}
          label={`Duplicate ${name}`}
          once
          onClick={() => roster.duplicate(member)}
        />
        <Button
          className="button quiet"
          icon={Trash2}
          label={`Delete ${name}`}
          once
          onClick={() => roster.remove(member)}
        />
      </div>
      {!member.npc && <BudgetNote characterId={member.id} className="col-span-full pb-1" />}
    </li>
  );
}
