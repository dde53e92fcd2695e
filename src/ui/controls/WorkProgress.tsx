import type { ReactNode } from 'react';
import { LongWork } from '../../store/device/long-work';
import { useSelect } from './stores';

/** Takes no taps, so that play goes on beneath it. Only the label is announced, and not each step. */
export function WorkProgress(): ReactNode {
  const jobs = useSelect(LongWork, (work) => work.jobs);
  return Object.entries(jobs).map(([key, { label, percent }]) => (
    <div
      key={key}
      className="paper flex max-w-full items-center gap-3 rounded-full border border-brass px-4 py-1.5 text-sm shadow-xl"
    >
      <span className="truncate">{label}…</span>
      <span
        role="progressbar"
        aria-label={label}
        aria-valuenow={percent}
        aria-live="off"
        className="flex items-center gap-2"
      >
        <span className="h-1.5 w-20 overflow-hidden rounded-full bg-ink/15">
          <span className="block h-full bg-brass" style={{ width: `${percent}%` }} />
        </span>
        <span className="w-9 text-right tabular-nums">{percent}%</span>
      </span>
    </div>
  ));
}
