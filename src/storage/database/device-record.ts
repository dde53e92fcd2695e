import type { Database } from './database';

/** A record of this device that its tabs share. */
export interface DeviceRecord {
  read: () => Promise<unknown>;
  /** Replaces the record in one transaction, then tells every watcher in every tab. */
  update: (change: (stored: unknown) => unknown) => Promise<void>;
  watch: (listener: () => void) => () => void;
}

export function deviceRecord(database: Database, key: string): DeviceRecord {
  return {
    read: () => database.use((opened) => opened.get('device', key)),
    async update(change) {
      await database.write(async (transaction) => {
        const store = transaction.objectStore('device');
        await store.put(change(await store.get(key)), key);
      });
      database.post(key, null);
    },
    watch: (listener) => database.listen(key, listener),
  };
}
