import { byId, withRow } from './ids';
import { LIMITS } from './limits';
import type { CommonSheet, Counter } from './sheet';

/** The values that a change can leave a counter at. A stored value may lie outside them. */
export function rangeOf({ max }: Counter): { min: number; max: number } {
  return max > 0 ? { min: 0, max } : { min: -LIMITS.counter, max: LIMITS.counter };
}

/** The sheet with one counter at its maximum, if it has one. */
export function refilled<S extends CommonSheet>(sheet: S, counterId: string | null): S {
  const counter = byId(sheet.counters, counterId);
  return counter?.max ? { ...sheet, counters: withRow(sheet.counters, { ...counter, value: counter.max }) } : sheet;
}
