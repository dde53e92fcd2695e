import * as v from 'valibot';
import { SHARED_ENTRIES } from '../model/entry';
import { byId } from '../model/ids';
import { Id } from '../model/primitives';
import { parseOrRefuse, refuse } from '../model/refusal';
import type { Replaced } from '../model/undo';
import { entryToWrite } from './change';
import { command, readsAnswered } from './definition';
import { gmOnly } from './permissions';
import { saveSheet } from './save-sheet';
import { type Fields, type Holder, Rows, same } from './undo';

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
    const stranded = table.actions.some(({ characterId }) => byId(table.roster, characterId)?.binned);
    if (stranded || rules.isSound?.(table) === false) tooLate();
    parseOrRefuse(v.array(v.union([rules.schemas.entry, ...SHARED_ENTRIES])), written.entries, 'Entries');
  },
});
