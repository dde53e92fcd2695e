import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames, unwrap } from 'idb';
import { FORMAT } from '../table/fields';
import type { Records } from '../table/records';

/** Values are `unknown` because every record is parsed as it is read. */
interface Stores extends DBSchema {
  tables: { key: string; value: unknown };
  sheets: { key: [tableId: string, characterId: string]; value: unknown };
  entries: { key: [tableId: string, entryId: number]; value: unknown };
  /** The guests' commands that have been applied. */
  receipts: { key: [tableId: string, sender: string, commandId: string]; value: true };
  /** What belongs to this device and goes in no file: link secrets, the backup file's handle. */
  device: { key: string; value: unknown };
}

export const DATABASE_NAME = 'saga-table';
const STORES: StoreNames<Stores>[] = ['tables', 'sheets', 'entries', 'receipts', 'device'];

export type Database = IDBPDatabase<Stores>;
export type Writing = IDBPTransaction<Stores, StoreNames<Stores>[], 'readwrite'>;

let opening: Promise<Database> | null = null;

async function open(): Promise<Database> {
  // Lockdown modes remove the global, where other blocks make `open` throw.
  if (!(globalThis.indexedDB as IDBFactory | undefined)) throw new DOMException('No IndexedDB', 'NotSupportedError');
  const opened: Database = await openDB<Stores>(DATABASE_NAME, FORMAT, {
    upgrade(created) {
      for (const store of STORES) created.createObjectStore(store);
    },
    blocking() {
      opened.close();
      opening = null;
    },
    terminated() {
      opening = null;
    },
  });
  return opened;
}

/** Opens the database again whenever the browser has closed it. */
export function database(): Promise<Database> {
  return (opening ??= open().catch((error: unknown) => {
    opening = null;
    throw error;
  }));
}

/** Runs `work` in one transaction, and resolves once all of it is on disk. If it fails, nothing is written. */
export async function write<T>(work: (transaction: Writing) => T | Promise<T>): Promise<T> {
  const transaction = (await database()).transaction(STORES, 'readwrite', { durability: 'strict' });
  const worked = async (): Promise<T> => {
    try {
      return await work(transaction);
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
  };
  const [result, commit] = await Promise.allSettled([worked(), transaction.done]);
  if (result.status === 'rejected') throw result.reason;
  if (commit.status === 'rejected') throw commit.reason;
  return result.value;
}

export function putRecords(transaction: Writing, { table, sheets, entries }: Records): Promise<unknown> {
  // Raw requests: they succeed or fail with the transaction, so they need no promise each.
  const raw = unwrap(transaction);
  for (const sheet of sheets) raw.objectStore('sheets').put(sheet, [table.id, sheet.id]);
  const log = raw.objectStore('entries');
  for (const entry of entries) log.put(entry, [table.id, entry.id]);
  return transaction.objectStore('tables').put(table, table.id);
}

/** Every key that starts with the table's id: an array sorts after any string or number. */
export function within(tableId: string): IDBKeyRange {
  return IDBKeyRange.bound([tableId], [tableId, []]);
}
