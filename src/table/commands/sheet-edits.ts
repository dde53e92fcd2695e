import * as v from 'valibot';
import { byId } from '../model/ids';
import { Count, Id, Name } from '../model/primitives';
import { refuse } from '../model/refusal';
import type { CommonSheet } from '../model/sheet';
import { sheetOf } from './change';
import { type CommandSchema, type Definition, readsSheet } from './definition';
import { characterOwner } from './permissions';
import { saveSheet } from './roster';

const List = v.picklist(['attributes', 'skills', 'modifiers', 'counters', 'gear']);
export type List = v.InferOutput<typeof List>;

function rowsIn(sheet: CommonSheet, list: List): { id: string }[] {
  const lists: Partial<Record<List, { id: string }[]>> = sheet;
  return lists[list] ?? refuse('invalid', `This sheet has no ${list}.`);
}

function withField(holder: object, field: string, value: unknown): object {
  if (!Object.hasOwn(holder, field) || field === 'id' || field === 'game' || v.is(List, field)) {
    refuse('invalid', `A sheet has no field to edit called “${field}”.`);
  }
  return { ...holder, [field]: value };
}

/** A command that changes one field or one row, so that edits made at once to different fields all stand. */
function sheetEdit<S extends CommandSchema<{ characterId: string }>>(
  schema: S,
  /** A guest also runs this, to show its waiting edits. */
  edited: (sheet: CommonSheet, edit: v.InferOutput<S>) => unknown,
): Definition<S> & { edited(sheet: CommonSheet, edit: v.InferOutput<S>): unknown } {
  return {
    schema,
    permits: characterOwner,
    reads: readsSheet,
    apply: (change, edit) => saveSheet(change, edited(sheetOf(change, edit.characterId), edit)),
    edited,
  };
}

const editField = sheetEdit(
  v.object({
    type: v.literal('edit'),
    characterId: Id,
    row: v.nullable(v.object({ list: List, id: Id })),
    field: Name,
    value: v.unknown(),
  }),
  (sheet, { row, field, value }) => {
    if (!row) return withField(sheet, field, value);
    const rows = rowsIn(sheet, row.list);
    if (!byId(rows, row.id)) refuse('missing', 'That row is no longer on the sheet.');
    return { ...sheet, [row.list]: rows.map((each) => (each.id === row.id ? withField(each, field, value) : each)) };
  },
);

const addRow = sheetEdit(
  v.object({ type: v.literal('addRow'), characterId: Id, list: List, index: Count, row: v.unknown() }),
  (sheet, { list, index, row }) => ({ ...sheet, [list]: (rowsIn(sheet, list) as unknown[]).toSpliced(index, 0, row) }),
);

const removeRow = sheetEdit(
  v.object({ type: v.literal('removeRow'), characterId: Id, list: List, rowId: Id }),
  (sheet, { list, rowId }) => ({ ...sheet, [list]: rowsIn(sheet, list).filter(({ id }) => id !== rowId) }),
);

export const SHEET_EDITS = [editField, addRow, removeRow] as const;
export type SheetEdit = v.InferOutput<(typeof SHEET_EDITS)[number]['schema']>;
