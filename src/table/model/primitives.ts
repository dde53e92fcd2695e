import * as v from 'valibot';
import { LIMITS } from './limits';

const grouped = (number: number): string => String(number).replace(/\B(?=(\d{3})+$)/g, ',');

export function wholeRule(min: number, max: number): string {
  return `must be a whole number from ${grouped(min)} to ${grouped(max)}`;
}

export function whole(min: number, max: number): v.GenericSchema<number> {
  const rule = wholeRule(min, max);
  return v.pipe(
    v.number(rule),
    v.check((number) => Number.isInteger(number) && number >= min && number <= max, rule),
  );
}

function text(max: number): v.GenericSchema<string> {
  return v.pipe(
    v.string('must be text'),
    // An emoji is one character, though two UTF-16 units.
    v.check(
      (typed) => typed.length <= max || (typed.length <= 2 * max && Array.from(typed).length <= max),
      `must be at most ${grouped(max)} characters long`,
    ),
  );
}

export function listOf<T>(item: v.GenericSchema<T>, max: number = LIMITS.rows): v.GenericSchema<T[]> {
  return v.pipe(v.array(item, 'must be a list'), v.maxLength(max, `can hold at most ${grouped(max)} items`));
}

export function rowsOf<T extends { id: string }>(row: v.GenericSchema<T>, max?: number): v.GenericSchema<T[]> {
  return v.pipe(
    listOf(row, max),
    v.check((rows) => new Set(rows.map(({ id }) => id)).size === rows.length, 'has two rows with one id'),
  );
}

export const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, 'must be an id'));
export const Name = text(LIMITS.name);
export const Description = text(LIMITS.description);
export const Narration = text(LIMITS.narration);
export const Notes = text(LIMITS.notes);
export const Count = whole(0, Number.MAX_SAFE_INTEGER);
/** Milliseconds since 1970, up to the last time that a `Date` holds. */
export const Time = whole(0, 8.64e15);

/** An entry's id is also its place in the log. See `nextEntryId`. */
export const EntryId = v.pipe(v.number(), v.gtValue(0), v.maxValue(2 ** 31));
