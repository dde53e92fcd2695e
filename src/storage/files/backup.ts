import type { IDBPDatabase } from 'idb';
import { faultIn } from '../../table/integrity';
import { byId } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import { refuse } from '../../table/model/refusal';
import type { Records } from '../../table/records';
import { starterSheet } from '../../table/sheet';
import type { Database } from '../database/database';
import type { OpenTableCopy } from '../database/open-table-copy';
import { parseStored, type RecordOfKind, type StoredTable } from '../database/stored-records';
import { type DatabaseStores, keysOfTable } from '../database/stores';
import { type Backup, FILE_HEADER } from './file-format';

/** One table, or all with null, as of one moment. */
async function readStored(
  opened: IDBPDatabase<DatabaseStores>,
  tableId: string | null,
): Promise<Map<string, StoredTable>> {
  const transaction = opened.transaction(['tables', 'sheets', 'entries']);
  const stored = new Map<string, StoredTable>();
  for (const id of await transaction.objectStore('tables').getAllKeys(tableId)) {
    const [table, sheets, entries] = await Promise.all([
      transaction.objectStore('tables').get(id),
      transaction.objectStore('sheets').getAll(keysOfTable(id)),
      transaction.objectStore('entries').getAll(keysOfTable(id)),
    ]);
    stored.set(id, { table, sheets, entries });
  }
  return stored;
}

/** Sorts records into what import accepts and what it would not. A starter sheet stands in for one that is unreadable. */
function assemble(stored: Iterable<StoredTable>): Backup {
  const backup: Backup = { ...FILE_HEADER, kind: 'backup', tables: [], unreadable: [] };
  for (const each of stored) {
    const unreadable: unknown[] = [];
    const parsed = <K extends keyof RecordOfKind>(kind: K, found: unknown[]): RecordOfKind[K][] =>
      found.flatMap((asStored) => {
        const record = parseStored(kind, asStored);
        if (!record) unreadable.push(asStored);
        return record ? [record] : [];
      });
    const [table] = parsed('table', [each.table]);
    const sheets = parsed('sheet', each.sheets);
    const records: Records | undefined = table && {
      table,
      sheets: table.roster.map(({ id, name }) => byId(sheets, id) ?? starterSheet(table, id, name)),
      entries: parsed('entry', each.entries).sort((a, b) => a.id - b.id),
    };
    const sound = records !== undefined && faultIn(records) === null;
    if (sound) backup.tables.push(records);
    backup.unreadable = backup.unreadable.concat(sound ? unreadable : [each]);
  }
  return backup;
}

export async function readBackup(database: Database, tableId: string | null): Promise<Backup> {
  return assemble((await database.use((opened) => readStored(opened, tableId))).values());
}

export function backupBlob(backup: Backup): Blob {
  const blob = new Blob([JSON.stringify(backup)], { type: 'application/json' });
  if (blob.size <= LIMITS.fileBytes) return blob;
  const advice =
    backup.tables.length > 1 ? 'Back up one table at a time.' : 'Export its characters and journal instead.';
  return refuse('invalid', `This backup would pass the import limit of ${LIMITS.fileBytes / 1e6} MB. ${advice}`);
}

/** Every store of a database that this version cannot open, apart from the device's secrets. */
async function dumpNewerDatabase(database: Database): Promise<unknown[]> {
  const newer = await database.openAnyVersion();
  const stores = [...newer.objectStoreNames].filter((store) => store !== 'device');
  const dump = await Promise.all(stores.map(async (store) => ({ store, records: await newer.getAll(store) })));
  newer.close();
  return dump;
}

/** Whatever can still be reached when storage has a fault, from the database and from the page's memory. */
export async function readRescue(database: Database, copy: OpenTableCopy | undefined): Promise<Backup> {
  const stored = await database.use((opened) => readStored(opened, null)).catch(() => null);
  const tables = stored ?? new Map<string, StoredTable>();
  if (copy && !tables.has(copy.tableId)) tables.set(copy.tableId, copy.recall());
  const backup = assemble(tables.values());
  if (!stored) backup.unreadable.push(...(await dumpNewerDatabase(database).catch(() => [])));
  return backup.tables.length + backup.unreadable.length > 0
    ? backup
    : refuse('storage', 'There is no data here to save.');
}
