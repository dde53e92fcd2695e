import type { Database } from './database';
import { type DeviceRecord, deviceRecord } from './device-record';
import { findOldGuestKeys } from './old-guest-keys';

/** A guest's data for one room. Its first write also moves in whatever an earlier version left in `localStorage`. */
export function guestRecord(database: Database, room: string, localStorage: () => Storage): DeviceRecord {
  const record = deviceRecord(database, `guest:${room}`);
  let old = findOldGuestKeys(localStorage, room);
  return {
    watch: record.watch,
    // While the move cannot be written, the seat still opens from the old keys.
    read: async () => (old ? old.mergeInto(await record.read().catch(() => undefined)) : record.read()),
    async update(change) {
      await record.update((stored) => change(old ? old.mergeInto(stored) : stored));
      old?.remove();
      old = null;
    },
  };
}
