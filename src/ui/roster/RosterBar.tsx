import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOf } from '../../table/model/names';
import type { MemberSummary } from '../../table/model/roster';
import { Button } from '../controls/Button';
import { Opener } from '../controls/Opener';
import { onDemand } from '../controls/on-demand';
import { MakeButton } from '../maker/MakeButton';
import { usePlace } from '../table/open-table';

const RosterDialog = onDemand(async () => (await import('./RosterDialog')).RosterDialog, { prefetch: true });

export function RosterBar({ members }: { members: readonly MemberSummary[] }): ReactNode {
  const { characterId, layout, go } = usePlace();

  const room = layout === 'wide' ? 6 : 3;
  const at = members.findIndex(({ id }) => id === characterId);
  const shown = at < room ? members.slice(0, room) : [...members.slice(0, room - 1), ...members.slice(at, at + 1)];
  return (
    <nav aria-label="Characters" className="flex items-start border-b bg-page/40 px-1.5 print:hidden">
      <div className="flex min-w-0 flex-1 flex-wrap">
        {shown.map((member) => (
          <Button
            key={member.id}
            aria-current={member.id === characterId}
            className="-mb-px min-h-12 max-w-full grow basis-16 border-b-2 border-transparent px-1.5 text-sm leading-tight text-soft -outline-offset-4 hover:text-ink aria-[current=true]:border-accent aria-[current=true]:font-semibold aria-[current=true]:text-ink"
            onClick={() => go({ characterId: member.id })}
          >
            <span className={`line-clamp-2 text-ellipsis [overflow-wrap:normal] ${member.npc ? 'italic' : ''}`}>
              {nameOf(member)}
            </span>
          </Button>
        ))}
      </div>
      <div className="mt-0.5 flex shrink-0">
        {characterId !== null && <MakeButton className="button quiet" label="Make a character" go={go} />}
        <Opener
          className="button quiet"
          icon={Users}
          label="Roster"
          opens={(onClose) => <RosterDialog onClose={onClose} />}
        />
      </div>
    </nav>
  );
}
