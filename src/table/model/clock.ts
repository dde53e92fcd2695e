import * as v from 'valibot';
import { LIMITS } from './limits';
import { Count, Id, Name, whole } from './primitives';

export const Clock = v.object({
  id: Id,
  name: Name,
  size: whole(LIMITS.fewestSegments, LIMITS.segments),
  /** Tests can take it past `size`, so that it stays full when a spare success is taken back. */
  filled: Count,
  hidden: v.boolean(),
});
export type Clock = v.InferOutput<typeof Clock>;

/** The segment that a result has filled, with its clock as it was then. */
export const Filled = v.object({ clockId: Id, name: Name, hidden: v.boolean(), full: v.boolean() });

export function segmentsFilled({ filled, size }: Clock): number {
  return Math.min(filled, size);
}

export function isFull({ filled, size }: Clock): boolean {
  return filled >= size;
}
