import { unwrap } from 'idb';
import * as v from 'valibot';
import type { Random } from '../../rules/random';
import { newId } from '../../table/model/ids';
import { refuse } from '../../table/model/refusal';
import type { Table } from '../../table/table';
import type { Database } from './database';
import { LIST_NAMES, type Listed, type ListName, type OnProgress } from './record-lists';
import { storedForm } from './stored-records';
import { keysOfTable, type WriteTransaction } from './stores';
import { copyOfTable, isTaken } from './tables';

/** A whole table that is too large to hold in memory or to write at once. */
export interface Arrival {
  table: Table;
  batches: { list: ListName; read: () => Promise<Listed[]> }[];
}

/** Marks an id whose records are being written: by which import, and when it last wrote. */
const ClaimSchema = v.object({ by: v.string(), at: v.number() });
const CLAIM = 'arriving:';
const ABANDONED_AFTER_MS = 60_000;

const isClaimedBy = (by: string, claim: unknown): boolean => v.is(ClaimSchema, claim) && claim.by === by;

const interrupted = (): never =>
  refuse('storage', 'Another tab or the browser interrupted this, so no table was added. Try again.');

function clearLists(transaction: WriteTransaction, id: string): Promise<unknown> {
  return Promise.all(LIST_NAMES.map((list) => transaction.objectStore(list).delete(keysOfTable(id))));
}

async function discard(database: Database, unwanted: (claim: unknown, all: unknown[]) => boolean): Promise<void> {
  const claims = IDBKeyRange.bound(CLAIM, `${CLAIM}\uffff`);
  if ((await database.use((opened) => opened.count('device', claims))) === 0) return;
  await database.write(async (transaction) => {
    const device = transaction.objectStore('device');
    const [keys, found] = await Promise.all([device.getAllKeys(claims), device.getAll(claims)]);
    for (const [index, key] of keys.entries())
      if (unwanted(found[index], found))
        await Promise.all([clearLists(transaction, key.slice(CLAIM.length)), device.delete(key)]);
  }, true);
}

/** Frees the room taken by imports whose tab was closed half way. */
export function discardAbandoned(database: Database): Promise<void> {
  // An import renews only the claim of the table that it has reached.
  const keepsAlive = (claim: unknown, other: unknown): boolean =>
    v.is(ClaimSchema, other) && isClaimedBy(other.by, claim) && Date.now() - other.at < ABANDONED_AFTER_MS;
  return discard(database, (claim, all) => !all.some((other) => keepsAlive(claim, other)));
}

/** Takes over from an unfinished import of the same table, so that a second try is no copy. */
function claim(database: Database, random: Random, by: string, wanted: Table): Promise<Table> {
  return database.write(async (transaction) => {
    const device = transaction.objectStore('device');
    const earlier = await device.get(CLAIM + wanted.id);
    const twice = isClaimedBy(by, earlier);
    if (earlier && !twice) await clearLists(transaction, wanted.id);
    const table = twice || (await isTaken(transaction, wanted.id)) ? copyOfTable(wanted, random) : wanted;
    await device.put({ by, at: Date.now() }, CLAIM + table.id);
    return table;
  });
}

/** It need not wait for the disk, since nothing refers to it until a later write that does. */
function putBatch(database: Database, by: string, id: string, list: ListName, records: Listed[]): Promise<void> {
  return database.use(async (opened) => {
    const transaction = opened.transaction(['device', list], 'readwrite', { durability: 'relaxed' });
    const put = async (): Promise<void> => {
      if (!isClaimedBy(by, await transaction.objectStore('device').get(CLAIM + id))) interrupted();
      const raw = unwrap(transaction);
      raw.objectStore('device').put({ by, at: Date.now() }, CLAIM + id);
      for (const record of records) raw.objectStore(list).put(storedForm(record), [id, record.id]);
    };
    await Promise.all([put(), transaction.done]);
  });
}

/**
 * Adds whole tables, all or none, while play goes on. Their lists go in a batch at a time, unseen, and one last write
 * adds the tables' own records. One whose id is taken becomes a copy.
 */
export async function admitTables(
  database: Database,
  random: Random,
  arrivals: readonly Arrival[],
  onProgress: OnProgress,
): Promise<Table[]> {
  const by = newId(random);
  const total = arrivals.reduce((sum, { batches }) => sum + batches.length, 0);
  const tables: Table[] = [];
  let done = 0;
  await discardAbandoned(database);
  try {
    for (const arrival of arrivals) {
      const table = await claim(database, random, by, arrival.table);
      tables.push(table);
      for (const { list, read } of arrival.batches) {
        await putBatch(database, by, table.id, list, await read());
        onProgress(++done / total);
      }
    }
    await database.write(async (transaction) => {
      const device = transaction.objectStore('device');
      for (const table of tables) {
        if (!isClaimedBy(by, await device.get(CLAIM + table.id))) interrupted();
        await Promise.all([transaction.objectStore('tables').put(table, table.id), device.delete(CLAIM + table.id)]);
      }
    });
    return tables;
  } catch (error) {
    // What cannot be cleared now is cleared later, as abandoned.
    await Promise.allSettled([discard(database, (claim) => isClaimedBy(by, claim))]);
    throw error;
  }
}
