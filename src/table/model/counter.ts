import { LIMITS } from './limits';
import type { Counter } from './sheet';

/** The values that a change can leave a counter at. A stored value may lie outside them. */
export function rangeOf({ max }: Counter): { min: number; max: number } {
  return max > 0 ? { min: 0, max } : { min: -LIMITS.counter, max: LIMITS.counter };
}
