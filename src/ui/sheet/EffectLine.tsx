import type { ReactNode } from 'react';

/** A line of a sheet that is only read: a modifier, a weapon or a piece of armour. */
export function EffectLine({ name, notes, effect }: { name: string; notes: string; effect: string }): ReactNode {
  return (
    <li className="flex items-baseline gap-x-3 cramped:flex-col">
      <span className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2">
        {name} <span className="text-xs text-soft">{notes}</span>
      </span>{' '}
      <span className="shrink-0 text-sm font-semibold">{effect}</span>
    </li>
  );
}
