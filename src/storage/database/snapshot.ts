import * as v from 'valibot';
import type { Database } from './database';
import { LIST_NAMES, type Listed, type ListName, type OnProgress, perList, RECORD_LISTS } from './record-lists';
import { keysOfTable } from './stores';

/** A stretch of one list's keys, and what was made of its records. */
interface Stretch<T> {
  list: ListName;
  range: IDBKeyRange;
  made?: T;
}

export interface Snapshot<T> {
  /** As it is stored. */
  table: unknown;
  lists: Record<ListName, T[]>;
}

const ChangeSchema = v.looseObject({ table: v.object({ revision: v.number() }) });
const Counted = v.object({ revision: v.number(), lastEntryId: v.number(), roster: v.array(v.unknown()) });

/** A change is announced just after it is saved. One that is not by now came from a tab that closed in between. */
const ANNOUNCED_WITHIN_MS = 300;

/**
 * Reads a table as of one moment, or gives null if it is not there. One long transaction would hold up play, so it reads
 * a batch at a time, and then again each batch that play has changed. Only what `make` gives for a batch is kept.
 */
export async function readSnapshot<T extends object>(
  database: Database,
  id: string,
  make: (list: ListName, stored: unknown[]) => T,
  onProgress: OnProgress,
): Promise<Snapshot<T> | null> {
  const stretches: Stretch<T>[] = LIST_NAMES.map((list) => ({ list, range: keysOfTable(id) }));
  const unseen: v.InferOutput<typeof ChangeSchema>[] = [];
  const heard = new Set<number>();
  const changes = database.channel(id);
  changes.onmessage = ({ data }): void => {
    if (!v.is(ChangeSchema, data)) return;
    unseen.push(data);
    heard.add(data.table.revision);
  };
  const readTable = (): Promise<unknown> => database.use((opened) => opened.get('tables', id));

  async function readBatch(stretch: Stretch<T>): Promise<number> {
    const { list, range } = stretch;
    const { batch } = RECORD_LISTS[list];
    const [keys, stored] = await database.use((opened) => {
      const { store } = opened.transaction(list);
      return Promise.all([store.getAllKeys(range, batch), store.getAll(range, batch)]);
    });
    const last = keys[batch - 1];
    if (last && last[1] !== (range.upper as unknown[])[1]) {
      stretch.range = IDBKeyRange.bound(range.lower, last, true);
      stretches.splice(stretches.indexOf(stretch) + 1, 0, { list, range: IDBKeyRange.bound(last, range.upper, true) });
    }
    stretch.made = make(list, stored);
    return stored.length;
  }

  function forgetChanged(): void {
    for (const change of unseen.splice(0))
      for (const stretch of stretches) {
        const changed = (change[stretch.list] ?? []) as Listed[];
        if (changed.some((record) => stretch.range.includes([id, record.id]))) delete stretch.made;
      }
  }

  try {
    let table = await readTable();
    const expected = v.is(Counted, table) ? table.lastEntryId + table.roster.length + 1 : Infinity;
    const revisionOf = (stored: unknown): number => (v.is(Counted, stored) ? stored.revision : 0);
    const unread = (): Stretch<T> | undefined => stretches.find(({ made }) => !made);
    let read = 0;
    while (table !== undefined && unread()) {
      for (let next = unread(); next; next = unread())
        onProgress(Math.min(1, (read += await readBatch(next)) / expected));
      const from = revisionOf(table);
      table = await readTable();
      const since = Array.from({ length: revisionOf(table) - from }, (_, index) => from + index + 1);
      const missed = (): boolean => since.some((revision) => !heard.has(revision));
      if (missed()) await new Promise((resolve) => setTimeout(resolve, ANNOUNCED_WITHIN_MS));
      if (missed()) for (const stretch of stretches) delete stretch.made;
      forgetChanged();
    }
    const madeOf = (name: ListName): T[] =>
      stretches.flatMap(({ list, made }) => (list === name && made ? [made] : []));
    return table === undefined ? null : { table, lists: perList(madeOf) };
  } finally {
    changes.close();
  }
}
