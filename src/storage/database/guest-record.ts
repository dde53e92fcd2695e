import * as v from 'valibot';
import { fieldsOf, isOldRecord, type OldRecord } from '../../table/migrations/step';
import type { Database } from './database';
import { type DeviceRecord, deviceRecord } from './device-record';

/** Formats 1 and 2 kept a guest's data in `localStorage`, under these keys. */
interface OldGuestKeys {
  /** Gives the guest's record with the old data in it, still to be migrated and parsed. */
  mergeInto: (stored: unknown) => OldRecord;
  /** Removes the keys that were merged. Any other is left as it is. */
  remove: () => void;
}

function parse(text: string): OldRecord | null {
  const { output, success } = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  return success && isOldRecord(output) ? output : null;
}

function textsUnder(storage: () => Storage, prefix: string): Map<string, string> {
  try {
    const keys = Array.from({ length: storage().length }, (_, index) => storage().key(index) ?? '');
    return new Map(keys.filter((key) => key.startsWith(prefix)).map((key) => [key, storage().getItem(key) ?? '']));
  } catch {
    // A browser that blocks storage has nothing in it.
    return new Map();
  }
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const withoutRepeats = (items: unknown[]): unknown[] =>
  items.filter((item, index) => items.findIndex((each) => fieldsOf(each).id === fieldsOf(item).id) === index);

function findOldGuestKeys(storage: () => Storage, room: string): OldGuestKeys | null {
  const seatKey = `saga-table:seat:${room}`;
  const texts = textsUnder(storage, seatKey);
  if (texts.size === 0) return null;
  const merged = new Set<string>();

  /** Format 2 gave each waiting command and each hand-back a key of its own. */
  function itemsUnder(prefix: string): OldRecord[] {
    const found = [...texts].flatMap(([key, text]) => {
      const entry = key.startsWith(prefix) ? parse(text) : null;
      if (entry) merged.add(key);
      return entry ? [entry] : [];
    });
    found.sort((a, b) => Number(a.order) - Number(b.order));
    return found.map(({ item, format }) => ({ ...fieldsOf(item), format }));
  }

  function mergeInto(stored: unknown): OldRecord {
    const text = texts.get(seatKey);
    // A text that is not JSON goes on as a damaged seat, which the reader sets aside.
    const seat = text === undefined ? {} : (parse(text) ?? { self: text });
    // A GM's page of format 2 sent phones of format 1 a view that only told them to reload.
    const view = fieldsOf(seat.view).id === 'reload-notice' ? null : seat.view;
    // There is a record already if a tab on the old version wrote again after the move.
    const record = isOldRecord(stored) ? stored : { ...seat, view, outbox: [] };
    const { token } = fieldsOf(record.self);
    const sameSeat = token === fieldsOf(seat.self).token;
    if (sameSeat) merged.add(seatKey);
    const waiting = [
      ...listOf(sameSeat && seat.outbox).map((command) => ({ ...fieldsOf(command), format: 1 })),
      ...itemsUnder(`${seatKey}:waiting:${String(token)}:`),
    ];
    return {
      ...record,
      changeId: undefined,
      // Any of them may have been sent, so none may have more typing joined to it.
      outbox: withoutRepeats([...listOf(record.outbox), ...waiting.map((command) => ({ ...command, sent: true }))]),
      handedBack: withoutRepeats([...listOf(record.handedBack), ...itemsUnder(`${seatKey}:back:`)]),
    };
  }

  return { mergeInto, remove: () => merged.forEach((key) => storage().removeItem(key)) };
}

/** A guest's data for one room. Its first write also moves in whatever an earlier version left in `localStorage`. */
export function guestRecord(database: Database, room: string, localStorage: () => Storage): DeviceRecord {
  const record = deviceRecord(database, `guest:${room}`);
  let old = findOldGuestKeys(localStorage, room);
  return {
    watch: record.watch,
    // Until the first write succeeds, the old keys are merged in on every read.
    read: async () => (old ? old.mergeInto(await record.read().catch(() => undefined)) : record.read()),
    async update(change) {
      await record.update((stored) => change(old ? old.mergeInto(stored) : stored));
      old?.remove();
      old = null;
    },
  };
}
