import { attachmentIds } from '../../table/model/attachment';
import { FORMAT } from '../../table/model/format';
import { byId } from '../../table/model/ids';
import { refuseLocally } from '../../table/model/refusal';
import { starterSheet } from '../../table/sheet';
import type { Move } from '../database/arrival';
import type { Database } from '../database/database';
import type { OpenTableCopy } from '../database/open-table-copy';
import {
  LIST_NAMES,
  type Listed,
  type ListName,
  type OnProgress,
  perList,
  RECORD_LISTS,
} from '../database/record-lists';
import { readSnapshot, type Snapshot } from '../database/snapshot';
import { parseStored, storedForm } from '../database/stored-records';
import { type Batch, type BatchedTable, batchJson, faultInBatches, stubOf } from './batch';
import { FILE_HEADER } from './file-format';

export interface Backup {
  tables: BatchedTable[];
  /** What did not parse, as it was stored, so that it can be repaired. */
  unreadable: Blob[];
}

/** Reads one table, and converts each batch. It is called again if the table has to be saved as unreadable. */
type TableReader = <T extends object>(convert: (list: ListName, stored: unknown[]) => T) => Promise<Snapshot<T> | null>;

const emptyBackup = (): Backup => ({ tables: [], unreadable: [] });

function listJson(batches: readonly Blob[]): Blob {
  const filled = batches.filter(({ size }) => size > 0);
  return new Blob(['[', ...filled.flatMap((json, index) => (index > 0 ? [',', json] : [json])), ']']);
}

function tableJson(table: unknown, batchesOf: (list: ListName) => Blob[]): Blob {
  const lists = LIST_NAMES.flatMap((list) => [`,"${list}":`, listJson(batchesOf(list))]);
  return new Blob([`{"table":${JSON.stringify(table)}`, ...lists, '}']);
}

function parseBatch(list: ListName, stored: unknown[]): Batch & { unreadable: Blob[] } {
  const results = stored.map((each) => parseStored(RECORD_LISTS[list].kind, each));
  const records = results.filter((record) => record !== null);
  const unreadable = stored.filter((_, index) => !results[index]).map((each) => batchJson([each]));
  return { json: batchJson(records), stubs: records.map(stubOf), unreadable };
}

/**
 * Adds a table's valid records to `tables` and the rest to `unreadable`, so that the file always imports. A starter
 * sheet stands in for one that is unreadable.
 */
async function addToBackup(backup: Backup, read: TableReader): Promise<void> {
  const parsed = await read(parseBatch);
  if (!parsed) return;
  const table = parseStored('table', parsed.table);
  // Play may have replaced an attachment since it was read.
  const used: Set<unknown> = table ? attachmentIds(table) : new Set();
  const batched = table && {
    table,
    format: FORMAT,
    lists: {
      ...parsed.lists,
      attachments: parsed.lists.attachments.filter(({ stubs }) => stubs.every(({ id }) => used.has(id))),
      sheets: table.roster.map(
        ({ id, name }) =>
          parsed.lists.sheets.find(({ stubs }) => byId(stubs, id)) ??
          parseBatch('sheets', [storedForm(starterSheet(table, id, name))]),
      ),
    },
  };
  if (batched && faultInBatches(batched) === null) {
    backup.tables.push(batched);
    for (const batch of Object.values(parsed.lists).flat()) backup.unreadable.push(...batch.unreadable);
  } else {
    const raw = await read((_, stored) => batchJson(stored));
    if (raw) backup.unreadable.push(tableJson(raw.table, (list) => raw.lists[list]));
  }
}

/** Backs up one table, or all of them if `tableId` is null. Each table is read as of one moment. */
export async function gatherBackup(
  database: Database,
  tableId: string | null,
  onProgress: OnProgress,
): Promise<Backup> {
  const backup = emptyBackup();
  const ids = await database.use((opened) => opened.getAllKeys('tables', tableId));
  for (const [index, id] of ids.entries())
    await addToBackup(backup, (convert) =>
      readSnapshot(database, id, convert, (share) => onProgress((index + share) / ids.length)),
    );
  return backup;
}

export function backupBlob({ tables, unreadable }: Backup, move?: Move): Blob {
  const header = JSON.stringify({ ...FILE_HEADER, kind: move ? 'move' : 'backup', move }).slice(0, -1);
  const whole = tables.map(({ table, lists }) => tableJson(table, (list) => lists[list].map(({ json }) => json)));
  return new Blob([header, ',"tables":', listJson(whole), ',"unreadable":', listJson(unreadable), '}'], {
    type: 'application/json',
  });
}

const DUMP_BATCH = 50;

/** Every store of a database that this version cannot open, apart from the device's secrets. */
async function dumpNewerDatabase(database: Database): Promise<Blob[]> {
  const newer = await database.openAnyVersion();
  const dump: Blob[] = [];
  for (const store of [...newer.objectStoreNames].filter((name) => name !== 'device')) {
    const batches: Blob[] = [];
    for (let after: IDBKeyRange | null = null, more = true; more;) {
      const keys: IDBValidKey[] = await newer.getAllKeys(store, after, DUMP_BATCH);
      batches.push(batchJson(await newer.getAll(store, after, DUMP_BATCH)));
      more = keys.length === DUMP_BATCH;
      if (more) after = IDBKeyRange.lowerBound(keys.at(-1), true);
    }
    dump.push(new Blob([`{"store":${JSON.stringify(store)},"records":`, listJson(batches), '}']));
  }
  newer.close();
  return dump;
}

function readerOfCopy(copy: OpenTableCopy): TableReader {
  const { table, ...stored } = copy.recall();
  const byIds = (a: unknown, b: unknown): number => Number((a as Listed).id) - Number((b as Listed).id) || 0;
  return (convert) =>
    Promise.resolve({ table, lists: perList((list) => stored[list].sort(byIds).map((each) => convert(list, [each]))) });
}

/** Whatever can still be reached when storage has a fault, from the database and from the page's memory. */
export async function gatherRescue(
  database: Database,
  copy: OpenTableCopy | undefined,
  onProgress: OnProgress,
): Promise<Backup> {
  const stored = await gatherBackup(database, null, onProgress).catch(() => null);
  const backup = stored ?? emptyBackup();
  if (copy && !backup.tables.some(({ table }) => table.id === copy.tableId))
    await addToBackup(backup, readerOfCopy(copy));
  if (!stored) backup.unreadable.push(...(await dumpNewerDatabase(database).catch(() => [])));
  return backup.tables.length + backup.unreadable.length > 0 ? backup : refuseLocally('There is no data here to save.');
}
