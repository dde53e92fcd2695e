import * as v from 'valibot';
import { EntryId, Id, Name } from './primitives';

/** One value that a command replaced: a field of the table, of an entry or of a sheet, or one row of a list. */
const Replaced = v.object({
  entryId: v.nullable(EntryId),
  sheetId: v.nullable(Id),
  field: Name,
  rowId: v.nullable(Id),
  before: v.optional(v.unknown()),
  after: v.optional(v.unknown()),
});
export type Replaced = v.InferOutput<typeof Replaced>;

/** What it takes to undo the latest command that destroyed something. */
export const Undo = v.object({ commandId: Id, replaced: v.array(Replaced), addedEntryIds: v.array(EntryId) });
export type Undo = v.InferOutput<typeof Undo>;
