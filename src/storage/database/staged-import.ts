import { unwrap } from 'idb';
import * as v from 'valibot';
import type { Random } from '../../rules/random';
import { newId } from '../../table/model/ids';
import { refuseLocally } from '../../table/model/refusal';
import type { Table } from '../../table/table';
import type { Database } from './database';
import { finished } from './faults';
import { LIST_NAMES, type Listed, type ListName, type OnProgress } from './record-lists';
import { storedForm } from './stored-records';
import { keysOfTable, type WriteTransaction } from './stores';
import { copyOfTable, isTaken } from './tables';

/** A table to import a batch at a time, since it may be too large to hold in memory or to write at once. */
export interface StagedImport {
  table: Table;
  batches: { list: ListName; read: () => Promise<Listed[]> }[];
}

/** More to write in the transaction that makes a table appear. */
export type Alongside = (transaction: WriteTransaction, tableId: string) => Promise<void>;

/** Reserves a table's id while its records are written. It says which import is writing, and when it last wrote. */
const Reservation = v.object({ by: v.string(), at: v.number() });
/** The start of a reservation's key. Browsers may hold some that an earlier version left, so it must stay the same. */
const PREFIX = 'arriving:';
const ABANDONED_AFTER_MS = 60_000;

const isReservedBy = (by: string, reservation: unknown): boolean =>
  v.is(Reservation, reservation) && reservation.by === by;

const interrupted = (): never =>
  refuseLocally('Another tab or the browser interrupted this, so no table was added. Try again.');

function clearLists(transaction: WriteTransaction, id: string): Promise<unknown> {
  return Promise.all(LIST_NAMES.map((list) => transaction.objectStore(list).delete(keysOfTable(id))));
}

async function discard(database: Database, unwanted: (reservation: unknown, all: unknown[]) => boolean): Promise<void> {
  const reservations = IDBKeyRange.bound(PREFIX, `${PREFIX}\uffff`);
  if ((await database.use((opened) => opened.count('device', reservations))) === 0) return;
  await database.write(async (transaction) => {
    const device = transaction.objectStore('device');
    const [keys, found] = await Promise.all([device.getAllKeys(reservations), device.getAll(reservations)]);
    for (const [index, key] of keys.entries())
      if (unwanted(found[index], found))
        await Promise.all([clearLists(transaction, key.slice(PREFIX.length)), device.delete(key)]);
  }, true);
}

/** Frees the room taken by imports whose tab was closed half way. */
export function discardAbandoned(database: Database): Promise<void> {
  // An import renews only the reservation of the table that it is writing, so that one keeps its others alive.
  const keepsAlive = (reservation: unknown, other: unknown): boolean =>
    v.is(Reservation, other) && isReservedBy(other.by, reservation) && Date.now() - other.at < ABANDONED_AFTER_MS;
  return discard(database, (reservation, all) => !all.some((other) => keepsAlive(reservation, other)));
}

export function reserve(transaction: WriteTransaction, by: string, id: string): Promise<unknown> {
  return transaction.objectStore('device').put({ by, at: Date.now() }, PREFIX + id);
}

/** Ends a reservation, and refuses if it was lost meanwhile, since its records were then cleared. */
export async function release(transaction: WriteTransaction, by: string, id: string): Promise<void> {
  const device = transaction.objectStore('device');
  if (!isReservedBy(by, await device.get(PREFIX + id))) interrupted();
  await device.delete(PREFIX + id);
}

/** Runs work that reserves ids under the name `by`, and clears what it wrote if it fails. */
export async function staging<T>(database: Database, random: Random, work: (by: string) => Promise<T>): Promise<T> {
  const by = newId(random);
  await discardAbandoned(database);
  try {
    return await work(by);
  } catch (error) {
    // If this fails too, `discardAbandoned` clears the records later.
    await Promise.allSettled([discard(database, (reservation) => isReservedBy(by, reservation))]);
    throw error;
  }
}

/**
 * Reserves the table's id, or a copy's if that is taken. What an unfinished import left under the id is cleared, so
 * that trying again gives the table itself and not a copy.
 */
function reserveOrCopy(database: Database, random: Random, by: string, wanted: Table): Promise<Table> {
  return database.write(async (transaction) => {
    const device = transaction.objectStore('device');
    const earlier = await device.get(PREFIX + wanted.id);
    const isRepeatInFile = isReservedBy(by, earlier);
    if (earlier && !isRepeatInFile) await clearLists(transaction, wanted.id);
    const table = isRepeatInFile || (await isTaken(transaction, wanted.id)) ? copyOfTable(wanted, random) : wanted;
    await reserve(transaction, by, table.id);
    return table;
  });
}

/** This write does not wait for the disk. Nothing refers to its records until the import's last write, which does wait. */
export function putBatch(database: Database, by: string, id: string, list: ListName, records: Listed[]): Promise<void> {
  return database.use(async (opened) => {
    const transaction = opened.transaction(['device', list], 'readwrite', { durability: 'relaxed' });
    const put = async (): Promise<void> => {
      if (!isReservedBy(by, await transaction.objectStore('device').get(PREFIX + id))) interrupted();
      const raw = unwrap(transaction);
      raw.objectStore('device').put({ by, at: Date.now() }, PREFIX + id);
      for (const record of records) raw.objectStore(list).put(storedForm(record), [id, record.id]);
    };
    await finished(transaction, put());
  });
}

/**
 * Adds whole tables, all or none, while play goes on. Their lists are written a batch at a time, and the tables appear
 * only when one last write adds their own records. A table whose id is taken becomes a copy.
 */
export function importTables(
  database: Database,
  random: Random,
  stagedImports: readonly StagedImport[],
  onProgress: OnProgress,
  alongside?: Alongside,
): Promise<Table[]> {
  const total = stagedImports.reduce((sum, { batches }) => sum + batches.length, 0);
  const tables: Table[] = [];
  let done = 0;
  return staging(database, random, async (by) => {
    for (const staged of stagedImports) {
      const table = await reserveOrCopy(database, random, by, staged.table);
      tables.push(table);
      for (const { list, read } of staged.batches) {
        await putBatch(database, by, table.id, list, await read());
        onProgress(++done / total);
      }
    }
    await database.write(async (transaction) => {
      for (const table of tables) {
        await release(transaction, by, table.id);
        await transaction.objectStore('tables').put(table, table.id);
        await alongside?.(transaction, table.id);
      }
    });
    return tables;
  });
}
