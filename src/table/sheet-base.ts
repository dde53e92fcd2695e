import * as v from 'valibot';
import { Id, Name, Notes, rowsOf, whole } from './fields';
import { LIMITS } from './limits';

const Counter = v.object({
  id: Id,
  name: Name,
  value: whole(-LIMITS.counter, LIMITS.counter),
  /** 0 for a counter with no maximum. */
  max: whole(0, LIMITS.counter),
});
export type Counter = v.InferOutput<typeof Counter>;

export const SheetBase = v.object({
  id: Id,
  name: Name,
  concept: Name,
  counters: rowsOf(Counter),
  gear: rowsOf(v.object({ id: Id, name: Name })),
  notes: Notes,
});
export type SheetBase = v.InferOutput<typeof SheetBase>;

export function starterBase(id: string, name: string): SheetBase {
  return {
    id,
    name,
    concept: '',
    counters: [{ id: 'experience', name: 'Experience', value: 0, max: 0 }],
    gear: [{ id: 'pack', name: 'Travelling pack' }],
    notes: '',
  };
}
