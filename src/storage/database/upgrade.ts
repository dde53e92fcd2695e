import { inlineAttachments } from '../../table/migrations/format-3/inline-attachments';
import { STORE_NAMES } from './stores';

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
