import { tableTo2 } from '../format-2/table';
import { fieldsOf, type OldRecord, recordsIn } from '../step';

/**
 * The attachments that a table's record holds inside it: format 1's notes, which format 2 kept in `loose` until the
 * table's next command. Migrating the table leaves them out, so whoever takes in an old table must store them.
 */
export function inlineAttachments(table: unknown): OldRecord[] {
  const { format, loose } = tableTo2(fieldsOf(table));
  return format === 2 ? recordsIn(loose).map((attachment) => ({ ...attachment, format })) : [];
}
