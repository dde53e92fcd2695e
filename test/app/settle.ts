import { IDBDatabase } from 'fake-indexeddb';
import { setImmediate } from 'node:timers/promises';
import { vi } from 'vitest';

let transactions = 0;
const begin = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...given) {
  const transaction = begin.apply(this, given);
  transactions++;
  for (const end of ['complete', 'abort']) transaction.addEventListener(end, () => transactions--);
  return transaction;
};

/** A frame, a message between tabs and a render each take a turn of the event loop, and one can lead to the next. */
const QUIET_TURNS = 12;
/** One download can ask for the next. */
const AWAITING_CODE = [4, 8];
/** React breaks off a deferred render after this long, so a turn that took as long may have left some undone. */
const SLICE_NS = 5_000_000n;

/** Resolves once every app in the test has finished loading code, storing, sending and drawing. It waits for no timer. */
export async function settle() {
  for (let quiet = 0; quiet < QUIET_TURNS;) {
    if (AWAITING_CODE.includes(quiet)) await vi.dynamicImportSettled();
    const began = process.hrtime.bigint();
    await setImmediate();
    quiet = transactions > 0 || process.hrtime.bigint() - began >= SLICE_NS ? 0 : quiet + 1;
  }
}
