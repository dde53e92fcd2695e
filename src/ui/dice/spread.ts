import { useEffect, useMemo } from 'react';
import { type Spread, valueRange } from '../../rules/dice/chances';
import { testOdds } from '../../rules/dice/odds';
import { buildPool, type DiceTest } from '../../rules/dice/pool';
import { LargePools } from '../../store/play/large-pools';
import { useSelect, useStore } from '../controls/stores';

/** Dice times soft points, up to which the odds take less than a frame on a slow phone and are worked out on the spot. */
const QUICK = 36;

/** The exact odds of a test. Null with no test, or while a large pool is being worked out off the main thread. */
export function useSpread(test: DiceTest | undefined): Spread | null {
  const largePools = useStore(LargePools);
  const key = JSON.stringify(test ?? null);
  const worked = useSelect(LargePools, ({ odds }) => odds.get(key));
  const spread = useMemo(() => {
    const known = JSON.parse(key) as DiceTest | null;
    if (!known) return null;
    const { dice, soft } = buildPool(known);
    const odds = dice.length * Math.abs(soft) <= QUICK ? testOdds(known) : worked;
    return odds ? { odds, ...valueRange(known) } : null;
  }, [key, worked]);

  const waiting = test !== undefined && !spread;
  useEffect(() => (waiting ? largePools.want(key) : undefined), [key, waiting, largePools]);
  return spread;
}
