import * as v from 'valibot';
import { changedCounter, CounterChange, withFigure } from '../../model/counter';
import { byId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { Count, Id, Name, whole } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import type { CommonSheet, Counter, Row } from '../../model/sheet';
import { TextPatch } from '../../model/text-patch';
import { type CommandSchema, type Definition, readsSheet } from '../definition';
import { characterOwner } from '../permissions';
import { saveSheet, sheetOf } from './members';
import type { Purchase } from './purchase';
import { patchLine, patchNotes } from './text-merge';

const List = v.picklist([
  'attributes',
  'skills',
  'modifiers',
  'powers',
  'spells',
  'weapons',
  'armour',
  'counters',
  'gear',
]);
export type List = v.InferOutput<typeof List>;

function rowsIn(sheet: CommonSheet, list: List): { id: string }[] {
  const lists: Partial<Record<List, { id: string }[]>> = sheet;
  return lists[list] ?? refuse('noSuchList', { name: list });
}

const FieldPlace = { characterId: Id, row: v.nullable(v.object({ list: List, id: Id })), field: Name };

/** Any row can be given a description, and one that is emptied is dropped. */
function withDescription({ description = '', ...row }: Partial<Row>, next: (value: unknown) => unknown): object {
  const text = next(description);
  return text === '' ? row : { ...row, description: text };
}

function withField(holder: object, field: string, next: (value: unknown) => unknown): object {
  if (field === 'description' && !('game' in holder)) return withDescription(holder, next);
  if (!Object.hasOwn(holder, field) || field === 'id' || field === 'game' || v.is(List, field)) {
    refuse('noSuchField', { name: field });
  }
  return { ...holder, [field]: next(Reflect.get(holder, field)) };
}

/** Changes one row, or with no row the sheet itself. */
function withHolder(
  sheet: CommonSheet,
  row: { list: List; id: string } | null,
  next: (holder: object) => object,
): object {
  if (!row) return next(sheet);
  const rows = rowsIn(sheet, row.list);
  if (!byId(rows, row.id)) refuse('rowGone');
  return { ...sheet, [row.list]: rows.map((each) => (each.id === row.id ? next(each) : each)) };
}

/** A command that changes one field or one row, so that edits made at once to different fields all stand. */
function sheetEdit<S extends CommandSchema<{ characterId: string }>>(
  schema: S,
  /** A guest also runs this, to show its waiting edits. */
  edited: (sheet: CommonSheet, edit: v.InferOutput<S>) => unknown,
): Definition<S> & { edited(sheet: CommonSheet, edit: v.InferOutput<S>): unknown } {
  return {
    schema,
    undo: 'anyone',
    typed: ['edit', 'editText'].includes(schema.entries.type.literal),
    permits: characterOwner,
    reads: readsSheet,
    apply: (change, edit) => saveSheet(change, edited(sheetOf(change, edit.characterId), edit)),
    edited,
  };
}

const editField = sheetEdit(
  v.object({ type: v.literal('edit'), ...FieldPlace, value: v.unknown() }),
  (sheet, { row, field, value }) => withHolder(sheet, row, (holder) => withField(holder, field, () => value)),
);

/** Several fields of one row, which may be valid only together. */
const fillRow = sheetEdit(
  v.object({ type: v.literal('fillRow'), characterId: Id, list: List, rowId: Id, fields: v.record(Name, v.unknown()) }),
  (sheet, { list, rowId, fields }) =>
    withHolder(sheet, { list, id: rowId }, (row) =>
      Object.entries(fields).reduce((filled, [field, value]) => withField(filled, field, () => value), row),
    ),
);

const editText = sheetEdit(
  v.object({ type: v.literal('editText'), ...FieldPlace, patch: TextPatch }),
  (sheet, { row, field, patch }) =>
    withHolder(sheet, row, (holder) =>
      withField(holder, field, (text) =>
        typeof text === 'string'
          ? (field === 'notes' || field === 'description' ? patchNotes : patchLine)(text, patch)
          : refuse('notText', { name: field }),
      ),
    ),
);

const count = sheetEdit(
  v.object({ type: v.literal('count'), characterId: Id, ...CounterChange.entries }),
  (sheet, edit) =>
    withHolder(sheet, { list: 'counters', id: edit.counterId }, (row) => changedCounter(row as Counter, edit)),
);

const setCounter = sheetEdit(
  v.object({
    type: v.literal('setCounter'),
    characterId: Id,
    counterId: Id,
    figure: v.picklist(['value', 'max']),
    amount: whole(0, LIMITS.counter),
  }),
  (sheet, { counterId, figure, amount }) =>
    withHolder(sheet, { list: 'counters', id: counterId }, (row) => withFigure(row as Counter, figure, amount)),
);

const addRow = sheetEdit(
  v.object({ type: v.literal('addRow'), characterId: Id, list: List, index: Count, row: v.unknown() }),
  (sheet, { list, index, row }) => ({ ...sheet, [list]: (rowsIn(sheet, list) as unknown[]).toSpliced(index, 0, row) }),
);

const removeRow = sheetEdit(
  v.object({ type: v.literal('removeRow'), characterId: Id, list: List, rowId: Id }),
  (sheet, { list, rowId }) => ({ ...sheet, [list]: rowsIn(sheet, list).filter(({ id }) => id !== rowId) }),
);

export const SHEET_EDITS = [editField, fillRow, editText, count, setCounter, addRow, removeRow] as const;
export type SheetEdit = v.InferOutput<(typeof SHEET_EDITS)[number]['schema']> | Purchase;
