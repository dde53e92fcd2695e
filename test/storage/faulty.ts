import { IDBDatabase, IDBObjectStore } from 'fake-indexeddb';
import { onTestFinished, vi } from 'vitest';

/**
 * Makes every database of the test fail on demand.
 * - `full`: a put is refused, and a delete allowed.
 * - `lose('now')` ends the connections in use. 'writing' does so at the next put, and 'saved' just after the next
 *   write has reached the disk, which the page is then told was aborted.
 * - `after(puts, deed)` does something in the middle of whatever is being written by then.
 */
export function faultyStorage() {
  const [seen, lost] = [new Set(), new WeakSet()];
  const { transaction: begin } = IDBDatabase.prototype;
  const { put } = IDBObjectStore.prototype;
  const lostError = () => new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
  const loseAll = () => seen.forEach((connection) => lost.add(connection));
  let when = null;
  let planned = null;
  const storage = {
    full: false,
    lose: (moment) => (moment === 'now' ? loseAll() : (when = moment)),
    after: (puts, deed) => void (planned = { puts, deed }),
    mend: () => void (storage.full = when = planned = null),
  };

  function misreport(transaction) {
    const dispatch = transaction.dispatchEvent.bind(transaction);
    transaction.dispatchEvent = (event) => {
      if (event.type !== 'complete') return dispatch(event);
      loseAll();
      transaction.error = lostError();
      return dispatch(new event.constructor('abort'));
    };
  }

  const spies = [
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(function (...given) {
      if (lost.has(this)) throw new DOMException('The database connection is closing.', 'InvalidStateError');
      seen.add(this);
      return begin.apply(this, given);
    }),
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
      if (planned && planned.puts-- === 0) planned.deed(this.transaction);
      if (storage.full) throw new DOMException('Full', 'QuotaExceededError');
      const moment = when;
      when = null;
      if (moment === 'saved') misreport(this.transaction);
      if (moment !== 'writing') return put.apply(this, given);
      loseAll();
      throw lostError();
    }),
  ];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  return storage;
}
