import * as m from 'framer-motion/m';
import type { ReactNode } from 'react';

const LAND = { transform: ['scale(1.5)', 'scale(1)'] };

/** The number that a result comes to. It lands each time that it changes. */
export function Figure({
  value,
  unit,
  live,
  inline,
}: {
  value: number | null;
  unit: string;
  live: boolean;
  inline?: boolean;
}): ReactNode {
  return (
    <p
      data-figure
      className={`flex shrink-0 justify-center ${inline ? 'items-baseline gap-2' : 'w-[5em] flex-col items-center'} ${value === null ? 'invisible' : ''}`}
    >
      <m.span
        key={value}
        initial={live && undefined}
        animate={LAND}
        transition={{ duration: 0.14 }}
        className={`title leading-none whitespace-nowrap text-accent ${inline ? 'text-[1.75em]' : 'text-[3em]'}`}
      >
        {value ?? 0}
      </m.span>{' '}
      <span className="text-[0.8em] whitespace-nowrap text-soft">{unit}</span>
    </p>
  );
}
