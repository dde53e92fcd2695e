import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOffline } from '../../store/offline';

export function OfflineMark({ className = '' }: { className?: string }): ReactNode {
  if (!useOffline((offline) => offline.ready)) return null;
  return (
    <span className={`inline-flex items-center gap-1.5 text-xs text-soft ${className}`}>
      <CircleCheck aria-hidden className="size-4" />
      Ready offline
    </span>
  );
}
