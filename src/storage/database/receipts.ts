import type { Table } from '../../table/table';
import type { Database } from './database';
import { keysOfTable } from './stores';

/**
 * A guest's receipt is named by the command's id and holds its time, or `true` in format 1.
 * The device's own are under the sender '', in a ring by revision, and hold the command's id.
 */
const RING = 64;
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
/** A guest who has been away for longer may still resend their latest command. */
const KEPT_OF_EACH = 100;

export function ringKey({ id, revision }: Table): [string, string, string] {
  return [id, '', String(revision % RING)];
}

/** Deletes the receipts that are both old and far behind their guest's latest. */
export function pruneReceipts(database: Database, tableId: string, now: number): Promise<void> {
  return database.write(async (transaction) => {
    const store = transaction.objectStore('receipts');
    const range = keysOfTable(tableId);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    const receipts = keys.map((key, index) => ({ key, at: Number(values[index]) }));
    const stale = [...new Set(keys.map(([, sender]) => sender))].filter(Boolean).flatMap((sender) => {
      const own = receipts.filter(({ key }) => key[1] === sender).sort((a, b) => b.at - a.at);
      const limit = Math.min(now - KEPT_MS, own[KEPT_OF_EACH - 1]?.at ?? 0);
      return own.filter(({ at }) => at < limit);
    });
    await Promise.all(stale.map(({ key }) => store.delete(key)));
  }, true);
}

/** The guests' receipts, each as its sender, its command's id and its time. */
export async function guestReceipts(database: Database, tableId: string): Promise<[string, string, number][]> {
  const range = keysOfTable(tableId);
  const [keys, values] = await database.use((opened) => {
    const { store } = opened.transaction('receipts');
    return Promise.all([store.getAllKeys(range), store.getAll(range)]);
  });
  return keys.flatMap(([, sender, id], index): [string, string, number][] =>
    sender ? [[sender, id, Number(values[index]) || 0]] : [],
  );
}
