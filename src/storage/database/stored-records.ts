import { unwrap } from 'idb';
import * as v from 'valibot';
import { type Entry, EntrySchema } from '../../table/entry';
import { formatOf, migrate } from '../../table/migrations/migrate';
import { type Attachment, AttachmentSchema } from '../../table/model/attachment';
import { FORMAT } from '../../table/model/format';
import type { Records } from '../../table/records';
import { type Sheet, SheetSchema } from '../../table/sheet';
import { type Table, TableSchema } from '../../table/table';
import type { Database } from './database';
import type { WriteTransaction } from './stores';

export interface RecordOfKind {
  table: Table;
  sheet: Sheet;
  entry: Entry;
  attachment: Attachment;
}

export const RECORD_SCHEMAS: { [K in keyof RecordOfKind]: v.GenericSchema<unknown, RecordOfKind[K]> } = {
  table: TableSchema,
  sheet: SheetSchema,
  entry: EntrySchema,
  attachment: AttachmentSchema,
};

/** A table's records as they were stored: unparsed, and each in its own format. */
export interface StoredTable {
  table: unknown;
  sheets: unknown[];
  entries: unknown[];
  attachments: unknown[];
}

/** A record is stored with its format, so that old and new ones can lie side by side. */
export function storedForm(record: Sheet | Entry | Attachment): unknown {
  return { ...record, format: FORMAT };
}

/** A stored record in the latest format, or null if it is damaged or from a newer version. */
export function parseStored<K extends keyof RecordOfKind>(kind: K, stored: unknown): RecordOfKind[K] | null {
  const format = formatOf(stored);
  if (format > FORMAT) return null;
  const result = v.safeParse(RECORD_SCHEMAS[kind], migrate(kind, stored, format), { abortEarly: true });
  return result.success ? result.output : null;
}

/** A record that does not parse is reported and left alone. */
export function parseOrReport<K extends keyof RecordOfKind>(
  database: Database,
  kind: K,
  stored: unknown,
): RecordOfKind[K] | null {
  const record = parseStored(kind, stored);
  if (!record) database.report(formatOf(stored) > FORMAT ? 'newer' : 'unreadable');
  return record;
}

export function putRecords(
  transaction: WriteTransaction,
  { table, sheets, entries, attachments = [] }: Records,
): Promise<unknown> {
  // Raw requests: they succeed or fail with the transaction, so they need no promise each.
  const raw = unwrap(transaction);
  for (const sheet of sheets) raw.objectStore('sheets').put(storedForm(sheet), [table.id, sheet.id]);
  const log = raw.objectStore('entries');
  for (const entry of entries) log.put(storedForm(entry), [table.id, entry.id]);
  for (const each of attachments) raw.objectStore('attachments').put(storedForm(each), [table.id, each.id]);
  return transaction.objectStore('tables').put(table, table.id);
}
