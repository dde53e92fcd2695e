import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Offline } from '../../store/device/offline';
import { useSelect } from '../controls/stores';

export function OfflineMark(): ReactNode {
  if (!useSelect(Offline, (offline) => offline.ready)) return null;
  return (
    <span className="inline-flex shrink-0 items-center gap-1 text-xs whitespace-nowrap text-soft">
      <CircleCheck aria-hidden className="size-3.5" />
      Ready offline
    </span>
  );
}
