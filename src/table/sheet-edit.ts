import * as v from 'valibot';
import { Count, Id, Name } from './fields';
import { parseOrRefuse, refuse } from './refusal';
import { type Sheet, SheetSchema } from './sheet';

const List = v.picklist(['attributes', 'skills', 'modifiers', 'counters', 'gear']);
export type List = v.InferOutput<typeof List>;

export const SHEET_EDITS = [
  v.object({
    type: v.literal('edit'),
    characterId: Id,
    row: v.nullable(v.object({ list: List, id: Id })),
    field: Name,
    value: v.unknown(),
  }),
  v.object({ type: v.literal('addRow'), characterId: Id, list: List, index: Count, row: v.unknown() }),
  v.object({ type: v.literal('removeRow'), characterId: Id, list: List, rowId: Id }),
] as const;
export type SheetEdit = v.InferOutput<(typeof SHEET_EDITS)[number]>;

function rowsIn(sheet: Sheet, list: List): { id: string }[] {
  const lists: Partial<Record<List, { id: string }[]>> = sheet;
  return lists[list] ?? refuse('invalid', `This sheet has no ${list}.`);
}

function withField(holder: object, field: string, value: unknown): object {
  if (!Object.hasOwn(holder, field) || field === 'id' || field === 'game' || v.is(List, field)) {
    refuse('invalid', `A sheet has no field to edit called “${field}”.`);
  }
  return { ...holder, [field]: value };
}

function edited(sheet: Sheet, edit: SheetEdit): unknown {
  if (edit.type === 'addRow') {
    const rows: unknown[] = rowsIn(sheet, edit.list);
    return { ...sheet, [edit.list]: rows.toSpliced(edit.index, 0, edit.row) };
  }
  if (edit.type === 'removeRow') {
    return { ...sheet, [edit.list]: rowsIn(sheet, edit.list).filter(({ id }) => id !== edit.rowId) };
  }
  if (!edit.row) return withField(sheet, edit.field, edit.value);
  const { list, id } = edit.row;
  const rows = rowsIn(sheet, list);
  if (!rows.some((row) => row.id === id)) refuse('missing', 'That row is no longer on the sheet.');
  return { ...sheet, [list]: rows.map((row) => (row.id === id ? withField(row, edit.field, edit.value) : row)) };
}

/** Changes one field or one row, so that edits made at once to different fields all stand. */
export function editSheet(sheet: Sheet, edit: SheetEdit): Sheet {
  return parseOrRefuse(SheetSchema, edited(sheet, edit), 'Sheet');
}
