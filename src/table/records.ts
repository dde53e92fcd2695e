import * as v from 'valibot';
import { EntrySchema } from './entry';
import { AttachmentSchema } from './model/attachment';
import { SheetSchema } from './sheet';
import { TableSchema } from './table';

/** A table with some of its records: those that a command needs or changed, or all of them. */
export const RecordsSchema = v.object({
  table: TableSchema,
  sheets: v.array(SheetSchema),
  entries: v.array(EntrySchema),
  attachments: v.optional(v.array(AttachmentSchema)),
});
export type Records = v.InferOutput<typeof RecordsSchema>;
