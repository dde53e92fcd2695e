import type { DBSchema, IDBPTransaction, StoreNames } from 'idb';
import { inlineAttachments } from '../../table/migrations/format-3/inline-attachments';

/** Values are `unknown` because every record is migrated and parsed as it is read. */
export interface DatabaseStores extends DBSchema {
  tables: { key: string; value: unknown };
  sheets: { key: [tableId: string, characterId: string]; value: unknown };
  entries: { key: [tableId: string, entryId: number]; value: unknown };
  /** A guest's are under `room:` and the room's id. */
  attachments: { key: [tableId: string, attachmentId: string]; value: unknown };
  /** The commands that have been applied: see `receipts.ts`. */
  receipts: { key: [tableId: string, sender: string, name: string]; value: unknown };
  /** What belongs to this device and goes in no backup: link secrets, custody, a guest's seat and edits, the backup file's handle. */
  device: { key: string; value: unknown };
}

export const STORE_NAMES: StoreNames<DatabaseStores>[] = [
  'tables',
  'sheets',
  'entries',
  'attachments',
  'receipts',
  'device',
];

export type WriteTransaction = IDBPTransaction<DatabaseStores, StoreNames<DatabaseStores>[], 'readwrite'>;

/** Every key that starts with the table's id: an array sorts after any string or number. */
export function keysOfTable(tableId: string): IDBKeyRange {
  return IDBKeyRange.bound([tableId], [tableId, []]);
}

/** What a table's channel says once it has been erased. */
export const ERASED = 'erased';
/** What it says once another copy may have taken its place. */
export const REPLACED = 'replaced';

/**
 * Adds what an earlier database lacks. It rewrites no record, since each is migrated as it is read. The higher version
 * also stops tabs on an older build from writing.
 */
export function upgrade(transaction: IDBTransaction): void {
  const { db } = transaction;
  for (const store of STORE_NAMES) if (!db.objectStoreNames.contains(store)) db.createObjectStore(store);
  const tables = transaction.objectStore('tables').openCursor();
  tables.onsuccess = (): void => {
    const cursor = tables.result;
    if (!cursor) return;
    for (const each of inlineAttachments(cursor.value))
      if (typeof each.id === 'string') transaction.objectStore('attachments').put(each, [cursor.key, each.id]);
    cursor.continue();
  };
}
