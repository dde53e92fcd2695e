import type { ReactNode } from 'react';
import { Moving } from './Moving';

const LAND = ['scale(1.3)', 'scale(1)'];

/** The number that a result comes to. It lands each time that it changes, and is pale until it is final. */
export function Figure({
  value,
  unit,
  live,
  done,
  inline,
}: {
  value: number | null;
  unit: string;
  live: boolean;
  done: boolean;
  inline?: boolean;
}): ReactNode {
  return (
    <p
      data-figure
      className={`flex shrink-0 justify-center ${inline ? 'items-baseline gap-2' : 'w-[5em] flex-col items-center'} ${value === null ? 'invisible' : ''}`}
    >
      <Moving
        key={value}
        through={live && LAND}
        seconds={0.1}
        className={`title leading-none whitespace-nowrap ${done ? 'text-accent' : 'text-soft'} ${inline ? 'text-[1.75em]' : 'text-[3em]'}`}
      >
        {value ?? 0}
      </Moving>{' '}
      <span className="text-[0.8em] whitespace-nowrap text-soft">{unit}</span>
    </p>
  );
}
