import { isOldRecord } from '../../table/migrations/step';
import { FORMAT } from '../../table/model/format';
import { type GuestChange, type GuestData, NO_GUEST_DATA, readGuestData } from './guest-data';

/** The stored record that a browser's tabs share. `update` reads and replaces it in one transaction. */
interface SharedRecord {
  read: () => Promise<unknown>;
  update: (change: (stored: unknown) => unknown) => Promise<void>;
}

/** One tab's copy of a guest's data. If storage is full or blocked, the copy carries on in memory. */
export interface GuestCache {
  data: () => GuestData;
  /**
   * Applies a change to the copy at once, and then to the stored record as it is by then, so that no tab writes over
   * another's work. Resolves to false if that failed; the next update tries again.
   */
  update: (change: GuestChange) => Promise<boolean>;
  /** Takes in what other tabs have stored, and tries again to store whatever could not be. */
  refresh: () => Promise<boolean>;
  subscribe: (listener: (fromOtherTab: boolean) => void) => () => void;
  /** A tab that is online has its view, sheet and log from the host, so it ignores other tabs' copies of those. */
  setOnline: (online: boolean) => void;
}

export function openGuestCache(record: SharedRecord, newId: () => string, onUnreadable: () => void): GuestCache {
  const listeners = new Set<(fromOtherTab: boolean) => void>();
  let data = NO_GUEST_DATA;
  let online = false;
  /** The record as this tab last read or wrote it. Its `changeId` names the last change in it. */
  let stored: { data: GuestData; changeId?: unknown } = { data };
  let unsaved: { id: string; change: GuestChange }[] = [];
  let queue = Promise.resolve(true);

  const withUnsaved = (): GuestData => unsaved.reduce((result, { change }) => change(result), stored.data);

  function setData(next: GuestData, fromOtherTab: boolean): void {
    data = next;
    for (const listener of listeners) listener(fromOtherTab);
  }

  function setStored(next: typeof stored): void {
    stored = next;
    // A write can reach the disk and still be reported as failed. Its changes must not be applied a second time.
    unsaved = unsaved.slice(unsaved.findIndex(({ id }) => id === next.changeId) + 1);
  }

  function takeIn(found: unknown): void {
    const changeId = isOldRecord(found) ? found.changeId : undefined;
    if (found === undefined || (changeId !== undefined && changeId === stored.changeId)) return;
    setStored({ data: readGuestData(found, onUnreadable), changeId });
    const { view, sheet, circumstances, entries } = data;
    setData({ ...withUnsaved(), ...(online && { view, sheet, circumstances, entries }) }, true);
  }

  async function save(): Promise<void> {
    if (unsaved.length === 0) return;
    let next = stored;
    await record.update((found) => {
      takeIn(found);
      next = { data: withUnsaved(), changeId: unsaved.at(-1)?.id ?? stored.changeId };
      return { ...next.data, format: FORMAT, changeId: next.changeId };
    });
    setStored(next);
  }

  const inTurn = (work: () => Promise<void>): Promise<boolean> =>
    (queue = queue.then(work).then(
      () => true,
      () => false,
    ));

  return {
    data: () => data,
    update(change) {
      unsaved.push({ id: newId(), change });
      setData(change(data), false);
      return inTurn(save);
    },
    refresh: () => inTurn(async () => (unsaved.length > 0 ? save() : takeIn(await record.read()))),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    setOnline: (next) => void (online = next),
  };
}
