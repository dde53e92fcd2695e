import { attachmentIds } from '../../table/model/attachment';
import type { Records } from '../../table/records';
import type { Table } from '../../table/table';
import type { Database } from './database';
import { storedForm, type StoredTable } from './stored-records';
import { keysOfTable } from './stores';

/** A copy of the open table, from which it can still be saved if the browser drops the database under the page. */
export interface OpenTableCopy {
  tableId: string;
  /** Reads in the sheets, the pages' texts and the recent log. Opening a table does not wait for that. */
  fill: () => Promise<void>;
  keep: (change: Records) => void;
  recall: () => StoredTable;
}

/** The whole log would not fit in a phone's memory. */
const ENTRIES_KEPT = 1000;

export function copyOpenTable(database: Database, first: Table): OpenTableCopy {
  let table = first;
  const kept = {
    sheets: new Map<unknown, unknown>(),
    entries: new Map<unknown, unknown>(),
    attachments: new Map<unknown, unknown>(),
  };

  async function fillFrom(store: keyof typeof kept, range: IDBKeyRange): Promise<void> {
    const [keys, values] = await database.use((opened) => {
      const source = opened.transaction(store).store;
      return Promise.all([source.getAllKeys(range), source.getAll(range)]);
    });
    keys.forEach(([, id], index) => kept[store].has(id) || kept[store].set(id, values[index]));
  }

  return {
    tableId: first.id,
    async fill() {
      const recent = IDBKeyRange.bound([table.id, table.lastEntryId - ENTRIES_KEPT], [table.id, Infinity]);
      // A failure here is met again, and reported, by the next read or save.
      await Promise.allSettled([
        fillFrom('sheets', keysOfTable(table.id)),
        fillFrom('entries', recent),
        ...table.pages.flatMap(({ textId }) =>
          textId ? [fillFrom('attachments', IDBKeyRange.only([table.id, textId]))] : [],
        ),
      ]);
    },
    keep(change) {
      if (change.table.revision > table.revision) table = change.table;
      for (const sheet of change.sheets) kept.sheets.set(sheet.id, storedForm(sheet));
      for (const entry of change.entries) kept.entries.set(entry.id, storedForm(entry));
      for (const each of change.attachments ?? []) kept.attachments.set(each.id, storedForm(each));
      const used: Set<unknown> = attachmentIds(table);
      for (const id of kept.attachments.keys()) if (!used.has(id)) kept.attachments.delete(id);
    },
    recall: () => ({
      table,
      sheets: [...kept.sheets.values()],
      entries: [...kept.entries.values()],
      attachments: [...kept.attachments.values()],
    }),
  };
}
