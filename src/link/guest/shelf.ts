import * as v from 'valibot';
import { migrate } from '../../table/migrations/migrate';
import { fingerprint } from '../../table/model/fingerprint';
import { byId } from '../../table/model/ids';
import {
  type Belongings,
  belongingsText,
  HandedBack,
  parsed,
  readBelongings,
  readCommand,
  type Waiting,
} from './belongings';
import { shelfList, type ShelfList, tryStorage } from './shelf-list';

/** Where a browser's tabs keep their belongings for one room. If storage is full or blocked, it keeps them in memory. */
export interface Shelf {
  /** Every key of this shelf starts with it. */
  key: string;
  /** With whatever other tabs have added or taken away. */
  read: () => Belongings | null;
  /** False if a reload would lose an edit. */
  save: (belongings: Belongings) => boolean;
  /** Whether another tab has asked for a new seat in place of this token's. */
  isReplaced: (token: string) => boolean;
  /** Gives up the seat. What was handed back stays. */
  vacate: () => void;
}

function readHandedBack(item: unknown, format: number): HandedBack | null {
  const old = parsed(v.looseObject({ character: v.looseObject({ sheet: v.unknown() }) }), item);
  return (
    old &&
    parsed(HandedBack, {
      ...old,
      character: { ...old.character, sheet: migrate('sheet', old.character.sheet, format) },
    })
  );
}

export function openShelf(storage: () => Storage, room: string, onUnreadable: () => void): Shelf {
  const key = `saga-table:seat:${room}`;
  const handedBack = shelfList(storage, `${key}:back:`, readHandedBack);
  const outboxes = new Map<string, ShelfList<Waiting>>();
  let known: Belongings | null = null;
  /** What this tab last found or put under `key`, and what it would have put there for that. */
  let seen: { text: string | null; ours?: string } = { text: null };
  let damaged = false;
  const retired = new Set<string>();

  /** The host's receipts are by seat, so a command must never be sent under another token. */
  function outboxOf({ self: { token } }: Belongings): ShelfList<Waiting> {
    const outbox = outboxes.get(token) ?? shelfList(storage, `${key}:waiting:${token}:`, readCommand);
    outboxes.set(token, outbox);
    return outbox;
  }

  const storedText = (): string | null => tryStorage(storage, (from) => from.getItem(key))?.value ?? null;

  function read(): Belongings | null {
    const text = storedText();
    if (text !== seen.text) {
      damaged = false;
      const found = readBelongings(text, () => (damaged = true));
      seen = { text, ours: found?.outbox.length === 0 ? belongingsText(found) : undefined };
      if (known && found && found.self.token !== known.self.token) retired.add(known.self.token);
      known = found ?? known;
      if (found) {
        const outbox = outboxOf(found);
        const waiting = outbox.read();
        outbox.save([...found.outbox.filter(({ id }) => !byId(waiting, id)), ...waiting]);
      }
    }
    return (known &&= { ...known, outbox: outboxOf(known).read(), handedBack: handedBack.read() });
  }

  /** A text that could not all be read is copied to a key of its own before anything takes its place. */
  function put(into: Storage, ours: string): void {
    const text = into.getItem(key);
    if (text !== seen.text) {
      damaged = false;
      readBelongings(text, () => (damaged = true));
    }
    if (damaged && text) {
      into.setItem(`${key}:unreadable:${fingerprint(text)}`, text);
      onUnreadable();
    }
    into.setItem(key, ours);
    damaged = false;
    seen = { text: ours, ours };
  }

  function isReplaced(token: string): boolean {
    const text = storedText();
    return ((text === seen.text ? known : readBelongings(text))?.self.token ?? token) !== token;
  }

  function save(next: Belongings): boolean {
    const sameSeat = next.self.token === known?.self.token;
    const replaced = retired.has(next.self.token) || (sameSeat && isReplaced(next.self.token));
    if (replaced) return false;
    if (known && !sameSeat) outboxOf(known).save([]);
    const listsSaved = [outboxOf(next).save(next.outbox), handedBack.save(next.handedBack)].every(Boolean);
    known = next;
    const ours = belongingsText(next);
    if (!listsSaved || ours === seen.ours) return listsSaved;

    return tryStorage(storage, (into) => put(into, ours)) !== null;
  }

  function vacate(): void {
    tryStorage(storage, (from) => from.removeItem(key));
    known = null;
    seen = { text: null };
  }

  return { key, read, save, isReplaced, vacate };
}
