import { sum } from '../chance';
import type { Card } from './card';
import { damageToEmpty, worth } from './hand';
import type { Piles } from './piles';

/** A hand that draws again, and then pays for damage. */
export interface Redraw {
  /** The cards that were not played. */
  kept: readonly Card[];
  draws: number;
  damage: number;
}

/** The chance that the damage takes every card of the hand as redrawn. It is exactly 0 or 1 where that is so. */
export function weakHandOdds({ draw, discard }: Piles<Card>, { kept, draws, damage }: Redraw): number {
  if (draws === 0) return Number(damage >= damageToEmpty(kept));
  // A hand that stays short for lack of cards takes fewer wounds than would put its hero out.
  if (draws > draw.length + discard.length) return 0;
  if (draws > draw.length)
    return weakHandOdds(
      { draw: discard, discard: [] },
      { kept: [...kept, ...draw], draws: draws - draw.length, damage },
    );

  // A hand is emptied if all but its lowest card fall short of the damage. So take each card in turn, highest first,
  // as the lowest one drawn, and count the sets of earlier cards that could come with it.
  const values = draw.map(({ value }) => value).sort((a, b) => b - a);
  const lowestKept = Math.min(...kept.map(({ value }) => value));
  const room = damage - worth(kept);
  const width = sum(values.slice(0, draws - 1)) + 1;
  /** How many sets of the earlier cards have each size and sum, at `size * width + sum`. */
  const sets = new Float64Array(draws * width).fill(1, 0, 1);
  const last = (draws - 1) * width;
  let [weak, all] = [0, 0];
  for (const value of values) {
    for (let total = 0; total < width; total++) {
      const count = sets[last + total] ?? 0;
      all += count;
      if (total + value - Math.min(value, lowestKept) < room) weak += count;
    }
    for (let at = last - 1; at >= 0; at--)
      if (sets[at]) sets[at + width + value] = (sets[at + width + value] ?? 0) + (sets[at] ?? 0);
  }
  return weak / all;
}
