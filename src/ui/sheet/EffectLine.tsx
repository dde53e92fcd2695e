import type { ReactNode } from 'react';
import { nameOf } from '../../table/model/names';
import type { Row } from '../../table/model/sheet';
import { Description } from './Description';

/** A line of a sheet that is only read: a modifier, a weapon or a piece of armour. */
export function EffectLine({ row, notes, effect }: { row: Row; notes: string; effect: string }): ReactNode {
  return (
    <li>
      <div className="flex items-baseline gap-x-3 cramped:flex-col">
        <span className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2">
          {nameOf(row)} <span className="text-xs text-soft">{notes}</span>
        </span>{' '}
        <span className="shrink-0 text-sm font-semibold">{effect}</span>
      </div>
      <Description row={row} />
    </li>
  );
}
