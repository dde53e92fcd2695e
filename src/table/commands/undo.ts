import * as v from 'valibot';
import { type CommonEntry, SHARED_ENTRIES } from '../model/entry';
import { byId } from '../model/ids';
import { Id } from '../model/primitives';
import { parseOrRefuse, refuse } from '../model/refusal';
import type { CommonTable } from '../model/table';
import type { Replaced, Undo } from '../model/undo';
import { pickEach } from '../views/pick';
import { type Change, entryToWrite } from './change';
import { command, readsAnswered } from './definition';
import { gmOnly } from './permissions';
import { saveSheet } from './roster';

type Fields = Record<string, unknown>;

export const same = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a, sortedKeys) === JSON.stringify(b, sortedKeys);
const sortedKeys = (_: string, value: unknown): unknown =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const Rows = v.array(v.looseObject({ id: Id }));
/** These only ever move on. */
const NEVER_UNDONE = ['revision', 'lastEntryId', 'undo'];

type Holder = Pick<Replaced, 'entryId' | 'sheetId'>;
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
  return replaced.length + addedEntryIds.length > 0 ? { commandId, replaced, addedEntryIds } : null;
}

function tooLate(): never {
  refuse('rule', 'Play has moved on, so that can no longer be undone.');
}

function putBack(record: Fields, { field, rowId, before, after }: Replaced): void {
  const value = Object.hasOwn(record, field) ? record[field] : tooLate();
  const rows = rowId !== null && v.is(Rows, value) ? value : null;
  if (!same(rows ? byId(rows, rowId) : value, after)) tooLate();
  if (!rows) record[field] = before;
  else if (after === undefined) record[field] = [...rows, before];
  else record[field] = rows.flatMap((row) => (row.id === rowId ? (before ?? []) : row));
}

export const undoCommand = command({
  schema: v.object({ type: v.literal('undo'), commandId: Id }),
  permits: gmOnly,
  // An undo can bring fighters back, whose health may have changed since, or take away one who has yet to defend.
  reads: (_, table, rules) => {
    const { replaced = [], addedEntryIds = [] } = table.undo ?? {};
    const answered = readsAnswered(_, table).entries ?? [];
    return {
      sheets: [...replaced.map(({ sheetId }) => sheetId), ...(rules.readsToAmend(table).sheets ?? [])],
      entries: [...replaced.map(({ entryId }) => entryId ?? undefined), ...addedEntryIds, ...answered],
    };
  },
  apply(change, { commandId }) {
    const { table, rules, written } = change;
    const { replaced, addedEntryIds } = table.undo?.commandId === commandId ? table.undo : tooLate();
    const sheets = structuredClone(change.read.sheets);
    const holderOf = ({ entryId, sheetId }: Holder): Fields =>
      sheetId !== null
        ? (byId(sheets, sheetId) ?? tooLate())
        : entryId === null
          ? table
          : entryToWrite(change, entryId);
    for (const part of replaced) putBack(holderOf(part), part);
    for (const sheet of sheets) if (replaced.some(({ sheetId }) => sheetId === sheet.id)) saveSheet(change, sheet);
    for (const entryId of addedEntryIds) entryToWrite(change, entryId).struck = true;
    table.undo = null;
    parseOrRefuse(rules.schemas.table, table, 'Table');
    if (rules.isSound?.(table) === false) tooLate();
    parseOrRefuse(v.array(v.union([rules.schemas.entry, ...SHARED_ENTRIES])), written.entries, 'Entries');
  },
});
