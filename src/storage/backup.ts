import { openDB } from 'idb';
import * as v from 'valibot';
import { EntrySchema } from '../table/entry';
import { byId } from '../table/fields';
import { faultIn } from '../table/integrity';
import { LIMITS } from '../table/limits';
import type { Records } from '../table/records';
import { refuse } from '../table/refusal';
import { SheetSchema, starterSheet } from '../table/sheet';
import { TableSchema } from '../table/table';
import { database, DATABASE_NAME, within } from './database';
import { type Backup, HEADER } from './file-format';
import type { Memory, StoredTable } from './memory';

/** One table, or all with null, as of one moment. */
async function readStored(tableId: string | null): Promise<Map<string, StoredTable>> {
  const transaction = (await database()).transaction(['tables', 'sheets', 'entries']);
  const stored = new Map<string, StoredTable>();
  for (const id of await transaction.objectStore('tables').getAllKeys(tableId)) {
    const [table, sheets, entries] = await Promise.all([
      transaction.objectStore('tables').get(id),
      transaction.objectStore('sheets').getAll(within(id)),
      transaction.objectStore('entries').getAll(within(id)),
    ]);
    stored.set(id, { table, sheets, entries });
  }
  return stored;
}

/** Sorts records into what import accepts and what it would not. A starter sheet stands in for one that is unreadable. */
function assemble(stored: Iterable<StoredTable>): Backup {
  const backup: Backup = { ...HEADER, kind: 'backup', tables: [], unreadable: [] };
  for (const each of stored) {
    const unreadable: unknown[] = [];
    const parsed = <T>(schema: v.GenericSchema<unknown, T>, records: unknown[]): T[] =>
      records.flatMap((record) => {
        const result = v.safeParse(schema, record);
        if (!result.success) unreadable.push(record);
        return result.success ? [result.output] : [];
      });
    const [table] = parsed(TableSchema, [each.table]);
    const sheets = parsed(SheetSchema, each.sheets);
    const records: Records | undefined = table && {
      table,
      sheets: table.roster.map(({ id, name }) => byId(sheets, id) ?? starterSheet(table, id, name)),
      entries: parsed(EntrySchema, each.entries).sort((a, b) => a.id - b.id),
    };
    const sound = records !== undefined && faultIn(records) === null;
    if (sound) backup.tables.push(records);
    backup.unreadable = backup.unreadable.concat(sound ? unreadable : [each]);
  }
  return backup;
}

export async function readBackup(tableId: string | null): Promise<Backup> {
  return assemble((await readStored(tableId)).values());
}

export function backupBlob(backup: Backup): Blob {
  const blob = new Blob([JSON.stringify(backup)], { type: 'application/json' });
  if (blob.size <= LIMITS.fileBytes) return blob;
  const advice =
    backup.tables.length > 1 ? 'Back up one table at a time.' : 'Export its characters and journal instead.';
  return refuse('invalid', `This backup would pass the import limit of ${LIMITS.fileBytes / 1e6} MB. ${advice}`);
}

/** Every store of a database that this version cannot open, apart from the device's secrets. */
async function dumpNewerDatabase(): Promise<unknown[]> {
  const newer = await openDB(DATABASE_NAME);
  const stores = [...newer.objectStoreNames].filter((store) => store !== 'device');
  const dump = await Promise.all(stores.map(async (store) => ({ store, records: await newer.getAll(store) })));
  newer.close();
  return dump;
}

/** Whatever can still be reached when storage is in trouble, from the database and from the page's memory. */
export async function readRescue(memory: Memory | undefined): Promise<Backup> {
  const stored = await readStored(null).catch(() => null);
  const tables = stored ?? new Map<string, StoredTable>();
  if (memory && !tables.has(memory.tableId)) tables.set(memory.tableId, memory.recall());
  const backup = assemble(tables.values());
  if (!stored) backup.unreadable.push(...(await dumpNewerDatabase().catch(() => [])));
  return backup.tables.length + backup.unreadable.length > 0
    ? backup
    : refuse('storage', 'There is no data here to save.');
}
