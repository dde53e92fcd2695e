import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOffline } from '../../store/offline';

export function OfflineMark(): ReactNode {
  if (!useOffline((offline) => offline.ready)) return null;
  return (
    <span className="inline-flex shrink-0 items-center gap-1 text-xs whitespace-nowrap text-soft">
      <CircleCheck aria-hidden className="size-3.5" />
      Ready offline
    </span>
  );
}
