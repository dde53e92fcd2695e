import { randomUUID } from 'node:crypto';
import { openGuestCache } from '../../../src/link/guest/guest-cache';

/** A guest's cache that starts with `data`, for a guest with no browser. */
export function memoryCache(data) {
  let stored;
  const record = { read: async () => stored, update: async (change) => void (stored = change(stored)) };
  const cache = openGuestCache(record, randomUUID, () => {});
  void cache.update((empty) => ({ ...empty, ...data }));
  return cache;
}
