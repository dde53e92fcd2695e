/** A connection that died under the page, as Safari's can. Opening the database again cures it. */
export function isLostConnection(error: unknown): boolean {
  return error instanceof DOMException && ['UnknownError', 'InvalidStateError', 'AbortError'].includes(error.name);
}

/**
 * Waits for a transaction and the work in it, and fails with the real cause. Safari reports a full disk on one request.
 * The other requests, and idb's `done`, then say only that they were aborted, which would pass for a lost connection.
 */
export async function finished<T>(
  transaction: Pick<IDBTransaction, 'error' | 'addEventListener'> & { done: Promise<void> },
  work: Promise<T>,
): Promise<T> {
  const ended = new Promise((resolve) => {
    for (const type of ['complete', 'abort']) transaction.addEventListener(type, resolve);
  });
  const [result, commit] = await Promise.allSettled([work, transaction.done, ended]);
  if (result.status === 'rejected') throw transaction.error ?? result.reason;
  if (commit.status === 'rejected') throw transaction.error ?? commit.reason;
  return result.value;
}
