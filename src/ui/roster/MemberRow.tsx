import { Copy, Smartphone, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { HandOver } from '../../store/play/hand-over';
import { Roster } from '../../store/table/roster';
import { nameOf } from '../../table/model/names';
import type { MemberSummary } from '../../table/model/roster';
import { Button } from '../controls/Button';
import { Check } from '../controls/Check';
import { useStore } from '../controls/stores';
import type { Place } from '../table/open-table';

export function MemberRow({
  member,
  tableId,
  go,
}: {
  member: MemberSummary;
  tableId: string;
  go: Place['go'];
}): ReactNode {
  const roster = useStore(Roster);
  const handOver = useStore(HandOver);
  const name = nameOf(member);
  return (
    <li
      aria-label={name}
      className="flex flex-wrap items-center gap-x-4 border-b py-1 [contain-intrinsic-size:auto_3.5rem] [content-visibility:auto]"
    >
      <Button
        className="title min-h-11 flex-1 basis-56 truncate text-left text-lg -outline-offset-2 hover:text-accent"
        onClick={() => go({ characterId: member.id })}
      >
        {name}
      </Button>
      <Check checked={member.present} onChange={(on) => roster.mark(member.id, 'present', on)}>
        Present
      </Check>
      <Check checked={member.npc} onChange={(on) => roster.mark(member.id, 'npc', on)}>
        NPC
      </Check>
      {member.npc && (
        <Check checked={member.known} onChange={(on) => roster.mark(member.id, 'known', on)}>
          Known to players
        </Check>
      )}
      <div className="ml-auto flex">
        <Button
          className="button quiet"
          icon={Smartphone}
          label={`Hand the device to ${name}`}
          inactive={member.npc}
          onClick={() => handOver.begin(tableId, member)}
        />
        <Button
          className="button quiet"
          icon={Copy}
          label={`Duplicate ${name}`}
          onClick={() => roster.duplicate(member)}
        />
        <Button className="button quiet" icon={Trash2} label={`Delete ${name}`} onClick={() => roster.remove(member)} />
      </div>
    </li>
  );
}
