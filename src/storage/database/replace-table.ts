import { unwrap } from 'idb';
import type { Random } from '../../rules/random';
import { newId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { refuseLocally } from '../../table/model/refusal';
import type { Database } from './database';
import { LIST_NAMES, type Listed, type ListName, type OnProgress, perList, RECORD_LISTS } from './record-lists';
import { type Alongside, putBatch, release, reserve, type StagedImport, staging } from './staged-import';
import { parseStored } from './stored-records';
import { keysOfTable, REPLACED, type WriteTransaction } from './stores';

type Key = [string, string] | [string, number];

/** The records of a batch that the stored table lacks, or has in another form. */
async function differing(database: Database, tableId: string, list: ListName, records: Listed[]): Promise<Listed[]> {
  if (records.length === 0) return [];
  const stored = await database.use((opened) => {
    const { store } = opened.transaction(list);
    if (list !== 'entries') return Promise.all(records.map(({ id }) => store.get([tableId, id] as Key)));
    const ids = records.map(({ id }) => Number(id));
    return store.getAll(IDBKeyRange.bound([tableId, Math.min(...ids)], [tableId, Math.max(...ids)]));
  });
  const texts = new Set(stored.map((each) => JSON.stringify(parseStored(RECORD_LISTS[list].kind, each))));
  return records.filter((record) => !texts.has(JSON.stringify(record)));
}

/** Moves one list's records from under one id to another, a batch at a time so that they need not fit in memory. */
async function moveRecords(transaction: WriteTransaction, list: ListName, from: string, to: string): Promise<void> {
  const store = transaction.objectStore(list);
  const raw = unwrap(transaction).objectStore(list);
  const all = keysOfTable(from);
  const { batch } = RECORD_LISTS[list];
  for (let range = all; ;) {
    const records = (await store.getAll(range, batch)) as Listed[];
    const last = records.at(-1);
    if (!last) break;
    for (const record of records) raw.put(record, [to, record.id]);
    range = IDBKeyRange.bound([from, last.id], all.upper, true);
  }
  await store.delete(all);
}

/**
 * Puts a table in place of the stored one with its id, all or nothing, provided that one is still at `storedRevision`.
 * The records that differ are first written under a spare id, and one last write moves them in. A table that comes
 * back is mostly as it left, so that write is short and needs little room.
 */
export async function replaceTable(
  database: Database,
  random: Random,
  { table, batches }: StagedImport,
  storedRevision: number,
  onProgress: OnProgress,
  alongside: Alongside,
): Promise<void> {
  await staging(database, random, async (by) => {
    const spareId = newId(random);
    await database.write((transaction) => reserve(transaction, by, spareId), true);
    const kept = perList(() => new Set<unknown>());
    for (const [index, { list, read }] of batches.entries()) {
      const records = await read();
      for (const { id } of records) kept[list].add(id);
      // Even an empty batch is written, since that tells other tabs that this work is still going on.
      await putBatch(database, by, spareId, list, await differing(database, table.id, list, records));
      onProgress((index + 1) / batches.length);
    }
    await database.write(async (transaction) => {
      await release(transaction, by, spareId);
      if (parseStored('table', await transaction.objectStore('tables').get(table.id))?.revision !== storedRevision)
        refuseLocally(`${nameOf(table)} has just changed here, so it was not replaced. Try again.`);
      for (const list of LIST_NAMES) {
        const keys = await transaction.objectStore(list).getAllKeys(keysOfTable(table.id));
        for (const key of keys) if (!kept[list].has(key[1])) unwrap(transaction).objectStore(list).delete(key);
        await moveRecords(transaction, list, spareId, table.id);
      }
      await transaction.objectStore('tables').put(table, table.id);
      await alongside(transaction, table.id);
    });
  }).finally(() => {
    // Also after a failure, since a write whose connection was lost may have been saved.
    database.post(table.id, REPLACED);
  });
}
