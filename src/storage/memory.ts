import type { Records } from '../table/records';
import type { Table } from '../table/table';
import { database, within } from './database';

/** A table's records as they were stored, unparsed. */
export interface StoredTable {
  table: unknown;
  sheets: unknown[];
  entries: unknown[];
}

/** A copy of the open table, from which it can still be saved if the browser drops the database under the page. */
export interface Memory {
  tableId: string;
  keep: (change: Records) => void;
  recall: () => StoredTable;
}

/** The whole log would not fit in a phone's memory. */
const ENTRIES_KEPT = 1000;
/** Opening a table comes first. */
const FILL_AFTER_MS = 1500;

export function rememberTable(first: Table): Memory {
  let table = first;
  const sheets = new Map<unknown, unknown>();
  const entries = new Map<unknown, unknown>();

  async function fill(store: 'sheets' | 'entries', range: IDBKeyRange, kept: Map<unknown, unknown>): Promise<void> {
    const source = (await database()).transaction(store).store;
    const [keys, values] = await Promise.all([source.getAllKeys(range), source.getAll(range)]);
    keys.forEach(([, id], index) => kept.has(id) || kept.set(id, values[index]));
  }

  setTimeout(() => {
    const recent = IDBKeyRange.bound([table.id, table.lastEntryId - ENTRIES_KEPT], [table.id, Infinity]);
    // A failure here is met again, and reported, by the next read or save.
    void Promise.allSettled([fill('sheets', within(table.id), sheets), fill('entries', recent, entries)]);
  }, FILL_AFTER_MS);

  return {
    tableId: first.id,
    keep(change) {
      if (change.table.revision > table.revision) table = change.table;
      for (const sheet of change.sheets) sheets.set(sheet.id, sheet);
      for (const entry of change.entries) entries.set(entry.id, entry);
    },
    recall: () => ({ table, sheets: [...sheets.values()], entries: [...entries.values()] }),
  };
}
