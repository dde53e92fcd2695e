import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Entry } from '../../table/entry';
import type { TableEvent } from '../../table/model/event';
import { Button } from '../controls/Button';

/** These mark the shape of play, or must be seen. */
const KEPT_OUT: TableEvent['type'][] = [
  'round',
  'fightBegun',
  'fightEnded',
  'pinSkipped',
  'cardsStay',
  'handout',
  'gave',
  'question',
  'bought',
  'scoresChanged',
];

function isSmall(entry: Entry | undefined): boolean {
  if (entry?.kind !== 'event') return false;
  // Nobody asked for what a condition deals or heals, so it would go unnoticed.
  return entry.event.type === 'health' ? !entry.event.cause : !KEPT_OUT.includes(entry.event.type);
}

/** Joins each run of bookkeeping into one item. */
export function foldedRuns(items: readonly Entry[][]): Entry[][] {
  const runs: Entry[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (isSmall(item[0]) && isSmall(run?.[0])) run?.push(...item);
    else runs.push([...item]);
  }
  return runs;
}

export function Bookkeeping({ count, children }: { count: number; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        className="flex min-h-[44px] w-full items-center justify-center gap-1 border-b text-[0.8125em] text-soft -outline-offset-2 hover:bg-ink/5"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {`${count} small changes`}
        <ChevronDown aria-hidden className={open ? 'rotate-180' : ''} />
      </Button>
      {open && <div className="bg-ink/4">{children}</div>}
    </>
  );
}
