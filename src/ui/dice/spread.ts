import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { type Spread, valueRange } from '../../rules/dice/chances';
import { testOdds } from '../../rules/dice/odds';
import { buildPool, type DiceTest } from '../../rules/dice/pool';

/** Dice times soft points, up to which the odds take less than a frame on a slow phone and are worked out on the spot. */
const QUICK = 36;
const KEPT = 20;

/** The odds of large pools, by their test as JSON. */
const useWorked = create<{ odds: ReadonlyMap<string, Float64Array> }>(() => ({ odds: new Map() }));

// Started with the page, while its file can be had, so that it outlasts an update or the server.
const worker = new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' });
const wanted = new Set<string>();
let working = false;

/** One test at a time, so that pools passed on the way to another are never worked out. */
function work(): void {
  const key = [...wanted].find((each) => !useWorked.getState().odds.has(each));
  if (working || key === undefined) return;
  working = true;
  worker.postMessage(key);
}

worker.onmessage = ({ data }: MessageEvent<[string, Float64Array]>): void => {
  working = false;
  useWorked.setState(({ odds }) => ({ odds: new Map([...odds, data].slice(-KEPT)) }));
  work();
};

/** The exact odds of a test. Null with no test, or while a large pool is being worked out off the main thread. */
export function useSpread(test: DiceTest | undefined): Spread | null {
  const key = JSON.stringify(test ?? null);
  const worked = useWorked(({ odds }) => odds.get(key));
  const spread = useMemo(() => {
    const known = JSON.parse(key) as DiceTest | null;
    if (!known) return null;
    const { dice, soft } = buildPool(known);
    const odds = dice.length * Math.abs(soft) <= QUICK ? testOdds(known) : worked;
    return odds ? { odds, ...valueRange(known) } : null;
  }, [key, worked]);

  const waiting = test !== undefined && !spread;
  useEffect(() => {
    if (!waiting) return;
    wanted.add(key);
    work();
    return () => void wanted.delete(key);
  }, [key, waiting]);
  return spread;
}
