import { database, write } from './database';

/** A record of this device that its tabs share. */
export interface DeviceRecord {
  read: () => Promise<unknown>;
  /** Replaces the record in one transaction, then tells every watcher in every tab. */
  update: (change: (stored: unknown) => unknown) => Promise<void>;
  watch: (listener: () => void) => () => void;
}

export function deviceRecord(key: string): DeviceRecord {
  const name = `saga-table:${key}`;
  return {
    read: async () => (await database()).get('device', key),
    async update(change) {
      await write(async (transaction) => {
        const store = transaction.objectStore('device');
        await store.put(change(await store.get(key)), key);
      });
      const channel = new BroadcastChannel(name);
      channel.postMessage(null);
      channel.close();
    },
    watch(listener) {
      const channel = new BroadcastChannel(name);
      channel.onmessage = listener;
      return () => channel.close();
    },
  };
}
