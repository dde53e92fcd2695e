import type { ReactNode } from 'react';
import type { MoveProgress } from '../../store/link/moving-out';
import { WORK } from './move-text';

export function CheckWords({ words }: { words: string }): ReactNode {
  return (
    <ul aria-label="Words to check" translate="no" className="grid grid-cols-2 gap-2 text-center cramped:grid-cols-1">
      {words.split(' ').map((word, place) => (
        <li key={place} className="title rounded-xl border border-brass px-2 py-3 text-2xl">
          {word}
        </li>
      ))}
    </ul>
  );
}

/** The work under way. Only its name is announced, and not each step. */
export function MoveWork({ progress: { step, percent, connected } }: { progress: MoveProgress }): ReactNode {
  const label = WORK[step];
  if (!label) return null;
  return (
    <div className="space-y-3 text-center">
      <p role="status">{connected ? `${label}…` : 'Out of touch with the other device. Trying again…'}</p>
      <div role="progressbar" aria-label={label} aria-valuenow={percent} className="flex items-center gap-3">
        <span className="h-2 flex-1 overflow-hidden rounded-full bg-ink/15">
          <span className="block h-full bg-brass" style={{ width: `${percent}%` }} />
        </span>
        <span className="min-w-10 text-right tabular-nums">{percent}%</span>
      </div>
      <p className="hint">Keep Saga Table in front on both devices.</p>
    </div>
  );
}
