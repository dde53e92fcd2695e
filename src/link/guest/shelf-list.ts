import * as v from 'valibot';
import { FORMAT } from '../../table/model/format';
import { parseMessage } from '../protocol/messages';

const Stored = v.object({ format: v.number(), order: v.number(), item: v.unknown() });

/** Null if storage is full or blocked. */
export function tryStorage<T>(storage: () => Storage, access: (storage: Storage) => T): { value: T } | null {
  try {
    return { value: access(storage()) };
  } catch {
    return null;
  }
}

export interface ShelfList<T> {
  read: () => T[];
  /** Stores what differs from the list as it was last read or saved. False if an item is in memory alone. */
  save: (items: T[]) => boolean;
}

/**
 * A list that tabs share. Each item has a key of its own, so no tab writes over another's, and one that does not parse
 * is left as it is.
 */
export function shelfList<T extends { id: string }>(
  storage: () => Storage,
  prefix: string,
  parse: (item: unknown, format: number) => T | null,
): ShelfList<T> {
  let known = new Map<string, { item: T; order: number; saved: boolean }>();

  function stored(from: Storage): typeof known {
    const found: typeof known = new Map();
    for (const key of Array.from({ length: from.length }, (_, index) => from.key(index))) {
      const record = key?.startsWith(prefix) ? parseMessage(Stored, from.getItem(key)) : null;
      const item = record && record.format <= FORMAT ? parse(record.item, record.format) : null;
      if (record && item) found.set(item.id, { item, order: record.order, saved: true });
    }
    return found;
  }

  return {
    read() {
      const unsaved = [...known].filter(([, { saved }]) => !saved);
      known = new Map([...(tryStorage(storage, stored)?.value ?? known), ...unsaved]);
      return [...known.values()].sort((a, b) => a.order - b.order).map(({ item }) => item);
    },
    save(items) {
      const before = known;
      const staying = new Set(items.map(({ id }) => id));
      for (const id of before.keys()) if (!staying.has(id)) tryStorage(storage, (from) => from.removeItem(prefix + id));
      known = new Map();
      let last = 0;
      for (const item of items) {
        const was = before.get(item.id);
        const order = (last = was?.order ?? Math.max(Date.now(), last + 1));
        const put = (into: Storage): void =>
          into.setItem(prefix + item.id, JSON.stringify({ format: FORMAT, order, item }));
        known.set(item.id, {
          item,
          order,
          saved: (was?.saved === true && was.item === item) || tryStorage(storage, put) !== null,
        });
      }
      return [...known.values()].every(({ saved }) => saved);
    },
  };
}
