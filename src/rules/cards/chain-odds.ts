import { sum } from '../chance';
import type { Card } from './card';
import { worth } from './hand';
import type { Piles } from './piles';

/** How many subsets of the values have each size and sum, at `size * width + sum`. */
interface Subsets {
  counts: Float64Array;
  width: number;
}

function countSubsets(values: readonly number[]): Subsets {
  const width = sum(values) + 1;
  const counts = new Float64Array((values.length + 1) * width);
  counts[0] = 1;
  // The values come lowest first, so subsets of each size keep to a narrow band of sums.
  const lowest = [0];
  values.forEach((value, seen) => {
    lowest.push((lowest[seen] ?? 0) + value);
    for (let size = seen; size >= 0; size--) {
      const last = size * width + (lowest[seen] ?? 0) - (lowest[seen - size] ?? 0);
      for (let at = size * width + (lowest[size] ?? 0); at <= last; at++) {
        counts[at + width + value] = (counts[at + width + value] ?? 0) + (counts[at] ?? 0);
      }
    }
  });
  return { counts, width };
}

/** For each sum, the chance that trumps worth that much come first and then one given other card. */
function trumpRunOdds(trumps: readonly number[], pileSize: number): Float64Array {
  const { counts, width } = countSubsets(trumps);
  const odds = new Float64Array(width);
  let order = 1 / pileSize;
  for (let size = 0; size <= trumps.length; size++) {
    for (let total = 0; total < width; total++)
      odds[total] = (odds[total] ?? 0) + order * (counts[size * width + total] ?? 0);
    order *= (size + 1) / (pileSize - size - 1);
  }
  return odds;
}

/** Gives a function from piles to the chance of each sum that a trump chain adds. It reuses work between like piles. */
export function chainOdds(trumpSuit: string): (piles: Piles<Card>) => Float64Array {
  const runs = new Map<string, Float64Array>();

  return function oddsOf({ draw, discard }): Float64Array {
    const trumps: number[] = [];
    const enders: number[] = [];
    for (const { suit, value } of draw) {
      if (suit === trumpSuit) trumps.push(value);
      else enders[value] = (enders[value] ?? 0) + 1;
    }
    if (enders.length === 0) {
      const rest = discard.length > 0 ? oddsOf({ draw: discard, discard: [] }) : [1];
      const odds = new Float64Array(worth(draw) + rest.length);
      odds.set(rest, worth(draw));
      return odds;
    }

    const key = `${draw.length}:${trumps.sort((a, b) => a - b).join()}`;
    const run = runs.get(key) ?? trumpRunOdds(trumps, draw.length);
    runs.set(key, run);
    const odds = new Float64Array(run.length + enders.length);
    enders.forEach((copies, value) => {
      for (let total = 0; total < run.length; total++)
        odds[total + value] = (odds[total + value] ?? 0) + copies * (run[total] ?? 0);
    });
    return odds;
  };
}
