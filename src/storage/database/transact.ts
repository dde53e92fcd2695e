import type { IDBPDatabase } from 'idb';
import { type DatabaseStores, STORE_NAMES, type WriteTransaction } from './stores';

/** Resolves once all that `work` wrote is on disk. If it throws, nothing is written. */
export async function transact<T>(
  opened: IDBPDatabase<DatabaseStores>,
  work: (transaction: WriteTransaction) => Promise<T>,
): Promise<T> {
  const transaction = opened.transaction(STORE_NAMES, 'readwrite', { durability: 'strict' });
  const worked = work(transaction).catch((error: unknown) => {
    // The requests of a transaction that has failed say only that it was aborted.
    if (transaction.error) throw transaction.error;
    transaction.abort();
    throw error;
  });
  const [result, commit] = await Promise.allSettled([worked, transaction.done]);
  if (result.status === 'rejected') throw result.reason;
  if (commit.status === 'rejected') throw commit.reason;
  return result.value;
}
