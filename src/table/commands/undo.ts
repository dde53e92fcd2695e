import * as v from 'valibot';
import type { CommonEntry } from '../model/entry';
import { byId } from '../model/ids';
import { Id } from '../model/primitives';
import type { CommonTable } from '../model/table';
import type { Replaced, Undo } from '../model/undo';
import { pickEach } from '../views/pick';
import type { Change } from './change';

export type Fields = Record<string, unknown>;

export const same = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a, sortedKeys) === JSON.stringify(b, sortedKeys);
const sortedKeys = (_: string, value: unknown): unknown =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const Rows = v.array(v.looseObject({ id: Id }));
/** These only ever move on. */
const NEVER_UNDONE = ['revision', 'lastEntryId', 'undo'];

export type Holder = Pick<Replaced, 'entryId' | 'sheetId'>;
const TABLE: Holder = { entryId: null, sheetId: null };

/** A list is compared row by row, so that a later change to another row does not stand in the way of an undo. */
function replacedIn(holder: Holder, before: Fields, after: Fields): Replaced[] {
  return Object.keys(after).flatMap((field): Replaced[] => {
    const [old, now] = [before[field], after[field]];
    if (NEVER_UNDONE.includes(field) || same(old, now)) return [];
    const whole = [{ ...holder, field, rowId: null, before: old, after: now }];
    if (!v.is(Rows, old) || !v.is(Rows, now)) return whole;
    // The order of a sheet's rows is its owner's, and rows put back one by one would lose it.
    if (holder.sheetId !== null && !same(pickEach(old, 'id'), pickEach(now, 'id'))) return whole;
    return [...new Set([...old, ...now].map(({ id }) => id))]
      .map((rowId) => ({ ...holder, field, rowId, before: byId(old, rowId), after: byId(now, rowId) }))
      .filter((row) => !same(row.before, row.after));
  });
}

/** The outcome is noted even where it stayed, so that a verdict given since stands in the way of an undo. */
function replacedInEntry(before: CommonEntry, after: CommonEntry): Replaced[] {
  const replaced = replacedIn({ ...TABLE, entryId: before.id }, before, after);
  if (replaced.length === 0 || !('outcome' in after) || replaced.some(({ field }) => field === 'outcome'))
    return replaced;
  return [
    ...replaced,
    { ...TABLE, entryId: after.id, field: 'outcome', rowId: null, before: after.outcome, after: after.outcome },
  ];
}

/** Null for a command that changed nothing, as a repeated one does. */
export function undoFor(commandId: string, before: CommonTable, { table, read, written }: Change): Undo | null {
  const replaced = [
    ...replacedIn(TABLE, before, table),
    ...read.sheets.flatMap((sheet) =>
      replacedIn({ ...TABLE, sheetId: sheet.id }, sheet, byId(written.sheets, sheet.id) ?? sheet),
    ),
    ...read.entries.flatMap((entry) => replacedInEntry(entry, byId(written.entries, entry.id) ?? entry)),
  ];
  const addedEntryIds = written.entries.filter(({ id }) => !byId(read.entries, id)).map(({ id }) => id);
  // A copy, or a later change to a row would be made here too, and go unnoticed.
  return replaced.length + addedEntryIds.length > 0 ? structuredClone({ commandId, replaced, addedEntryIds }) : null;
}
