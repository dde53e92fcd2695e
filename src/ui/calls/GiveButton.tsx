import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { Opener } from '../controls/Opener';
import { onDemand } from '../controls/on-demand';
import { useView } from '../table/open-table';

const GiveDialog = onDemand(async () => (await import('./GiveDialog')).GiveDialog, { prefetch: true });

/** Gives from a character's sheet, or with no `fromId` from the GM. */
export function GiveButton({ fromId = null, className }: { fromId?: string | null; className?: string }): ReactNode {
  const heroes = useView().roster.filter(({ id, npc }) => !npc && id !== fromId);
  return (
    heroes.length > 0 && (
      <Opener className={className} icon={Gift} opens={(onClose) => <GiveDialog {...{ fromId, heroes, onClose }} />}>
        Give
      </Opener>
    )
  );
}
