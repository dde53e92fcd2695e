import { type Grade, gradeFace, LOWEST_SUCCESS, type Sides, type TestKind } from './die';
import type { DiceTest } from './pool';

/** How much chance goes to each grade of a die's standing face. */
export type Weights = Record<Grade, number>;

/** A way to hold the odds of a value, in which independent dice combine one at a time. */
export interface ValueOdds {
  /** The odds with no dice. */
  none: Float64Array;
  /** Adds to `into` the odds of `from` with one more die. */
  addDie: (into: Float64Array, from: Float64Array, sides: Sides, weights: Weights, fresh: Weights) => void;
  toChances: (odds: Float64Array) => Float64Array;
}

export function freshWeights(sides: Sides, kind: TestKind): Weights {
  const faces = { failure: 0, success: 0, raise: 0 };
  for (let face = 1; face <= sides; face++) faces[gradeFace(sides, face, kind)]++;
  return { failure: faces.failure / sides, success: faces.success / sides, raise: faces.raise / sides };
}

/** Chained raises have no top value, but less than 1e-12 of the chance lies this far past two successes a die. */
const CHAIN_ALLOWANCE = 24;

/** Holds the chance of each number of successes. */
function successOdds(poolSize: number, chainRaises: boolean): ValueOdds {
  const none = new Float64Array(2 * poolSize + (chainRaises ? CHAIN_ALLOWANCE : 1));
  none[0] = 1;
  return {
    none,
    addDie(into, from, _sides, { failure, success, raise }, fresh) {
      const misses = fresh.failure;
      const chains = chainRaises ? fresh.raise : 0;
      const scores = fresh.success + fresh.raise - chains;
      let below = 0;
      // The odds of `from` plus a raise's extra dice, one value lower: a recurrence in place of an endless sum.
      let raisedBelow = 0;
      for (let value = 0; value < from.length; value++) {
        const here = from[value] ?? 0;
        into[value] = (into[value] ?? 0) + failure * here + success * below + raise * raisedBelow;
        raisedBelow = misses * here + scores * below + chains * raisedBelow;
        below = here;
      }
    },
    toChances: (odds) => odds,
  };
}

/** Holds the chance that no face is above each value. */
function highestFaceOdds(largest: number): ValueOdds {
  return {
    none: new Float64Array(largest + 1).fill(1),
    addDie(into, from, sides, { failure, success }) {
      const failing = Math.min(sides, LOWEST_SUCCESS - 1);
      for (let value = 1; value < from.length; value++) {
        const faces = Math.min(value, sides);
        const atMost =
          faces <= failing ? (failure * faces) / failing : failure + (success * (faces - failing)) / (sides - failing);
        into[value] = (into[value] ?? 0) + atMost * (from[value] ?? 0);
      }
    },
    toChances: (odds) => odds.map((atMost, value) => (value === 0 ? 0 : Math.max(0, atMost - (odds[value - 1] ?? 0)))),
  };
}

export function valueOdds(test: DiceTest, dice: readonly Sides[]): ValueOdds {
  return test.kind === 'excellency' ? highestFaceOdds(Math.max(...dice)) : successOdds(dice.length, test.chainRaises);
}
