import * as v from 'valibot';
import { jsonBytes, LIMITS } from './limits';
import { Description, Id, Name, Notes, rowsOf, whole } from './primitives';

/** What every row of a sheet has. A row with nothing to say has no description. */
export const Row = v.object({ id: Id, name: Name, description: v.optional(Description) });
export type Row = v.InferOutput<typeof Row>;

export const Counter = v.object({
  ...Row.entries,
  value: whole(-LIMITS.counter, LIMITS.counter),
  /** 0 for a counter with no maximum. */
  max: whole(0, LIMITS.counter),
});
export type Counter = v.InferOutput<typeof Counter>;

export const DamageBonus = whole(-LIMITS.damage, LIMITS.damage);

export const CommonSheet = v.object({
  id: Id,
  name: Name,
  concept: Name,
  counters: rowsOf(Counter),
  /** The counter that damage comes off. */
  healthId: v.nullable(Id),
  gear: rowsOf(Row),
  notes: Notes,
  /** The experience that has been spent on it, once any has. */
  spent: v.optional(whole(0, LIMITS.counter)),
});
export type CommonSheet = v.InferOutput<typeof CommonSheet>;

export function commonStarterSheet(id: string, name: string): CommonSheet {
  return {
    id,
    name,
    concept: '',
    counters: [{ id: 'experience', name: 'Experience', value: 0, max: 0 }],
    healthId: null,
    gear: [{ id: 'pack', name: 'Travelling pack' }],
    notes: '',
  };
}

/** A sheet's schema, with the limit on its size as a whole. */
export function sizedSheet<S>(schema: v.GenericSchema<S>): v.GenericSchema<S> {
  return v.pipe(
    schema,
    v.check((sheet) => jsonBytes(sheet) <= LIMITS.sheetBytes, `must be at most ${LIMITS.sheetBytes / 1000} kB in all`),
  );
}

/** The parts of a sheet that a table's template decides. Every seat may read them. */
export const TEMPLATE_FIELDS = ['attributes', 'skills', 'counters', 'healthId'] as const;
