import * as v from 'valibot';
import type { Database } from './database';
import { LIST_NAMES, type Listed, type ListName, type OnProgress, perList, RECORD_LISTS } from './record-lists';
import { keysOfTable } from './stores';

/** A range of one list's keys. It has a `result` once it has been read, and loses it if play changes a record in it. */
interface KeyBatch<T> {
  list: ListName;
  range: IDBKeyRange;
  result?: T;
}

export interface Snapshot<T> {
  /** As it is stored. */
  table: unknown;
  lists: Record<ListName, T[]>;
}

const ChangeSchema = v.looseObject({ table: v.object({ revision: v.number() }) });
const TableCounts = v.object({ revision: v.number(), lastEntryId: v.number(), roster: v.array(v.unknown()) });

/**
 * How long to wait for a saved change to be announced. A tab can close between saving and announcing, and then every
 * batch is read again, since nothing says which ones changed.
 */
const ANNOUNCED_WITHIN_MS = 300;

/**
 * Reads a table as of one moment, or gives null if it is not there. One long transaction would hold up play, so it reads
 * a batch at a time, and then again each batch that play has changed. Only what `convert` gives for a batch is kept.
 */
export async function readSnapshot<T extends object>(
  database: Database,
  id: string,
  convert: (list: ListName, stored: unknown[]) => T,
  onProgress: OnProgress,
): Promise<Snapshot<T> | null> {
  const batches: KeyBatch<T>[] = LIST_NAMES.map((list) => ({ list, range: keysOfTable(id) }));
  const pendingChanges: v.InferOutput<typeof ChangeSchema>[] = [];
  const announcedRevisions = new Set<number>();
  const stopListening = database.listen(id, (data) => {
    if (!v.is(ChangeSchema, data)) return;
    pendingChanges.push(data);
    announcedRevisions.add(data.table.revision);
  });
  const readTable = (): Promise<unknown> => database.use((opened) => opened.get('tables', id));

  async function readBatch(batch: KeyBatch<T>): Promise<number> {
    const { list, range } = batch;
    const { batch: size } = RECORD_LISTS[list];
    const [keys, stored] = await database.use((opened) => {
      const { store } = opened.transaction(list);
      return Promise.all([store.getAllKeys(range, size), store.getAll(range, size)]);
    });
    const last = keys[size - 1];
    if (last && last[1] !== (range.upper as unknown[])[1]) {
      batch.range = IDBKeyRange.bound(range.lower, last, true);
      batches.splice(batches.indexOf(batch) + 1, 0, { list, range: IDBKeyRange.bound(last, range.upper, true) });
    }
    batch.result = convert(list, stored);
    return stored.length;
  }

  function forgetChanged(): void {
    for (const change of pendingChanges.splice(0))
      for (const batch of batches) {
        const changed = (change[batch.list] ?? []) as Listed[];
        if (changed.some((record) => batch.range.includes([id, record.id]))) delete batch.result;
      }
  }

  try {
    let table = await readTable();
    const expected = v.is(TableCounts, table) ? table.lastEntryId + table.roster.length + 1 : Infinity;
    const revisionOf = (stored: unknown): number => (v.is(TableCounts, stored) ? stored.revision : 0);
    const unread = (): KeyBatch<T> | undefined => batches.find(({ result }) => !result);
    let read = 0;
    while (table !== undefined && unread()) {
      for (let next = unread(); next; next = unread())
        onProgress(Math.min(1, (read += await readBatch(next)) / expected));
      const from = revisionOf(table);
      table = await readTable();
      const since = Array.from({ length: revisionOf(table) - from }, (_, index) => from + index + 1);
      const missed = (): boolean => since.some((revision) => !announcedRevisions.has(revision));
      if (missed()) await new Promise((resolve) => setTimeout(resolve, ANNOUNCED_WITHIN_MS));
      if (missed()) for (const batch of batches) delete batch.result;
      forgetChanged();
    }
    const resultsOf = (name: ListName): T[] =>
      batches.flatMap(({ list, result }) => (list === name && result ? [result] : []));
    return table === undefined ? null : { table, lists: perList(resultsOf) };
  } finally {
    stopListening();
  }
}
