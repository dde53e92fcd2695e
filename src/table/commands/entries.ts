import { type CommonEntry, nextEntryId } from '../model/entry';
import type { TableEvent } from '../model/event';
import { byId } from '../model/ids';
import { nameOf } from '../model/names';
import { refuse } from '../model/refusal';
import { unknownIds } from '../model/roster';
import { type Change, type EntryOf, type GameShapes, requireDeclared } from './change';
import { heroOf } from './characters/members';

/** The fields that every new entry starts with. This takes the next place in the log. */
export function newEntry(change: Change, characterId: string | null, secret: boolean = false): CommonEntry {
  const id = (change.table.lastEntryId = nextEntryId(change.table.lastEntryId, secret));
  const member = byId(change.table.roster, characterId);
  const unnamed = member ? unknownIds([member]) : [];
  return { id, at: change.at, characterId, name: member ? nameOf(member) : 'GM', struck: false, unnamed };
}

/** Like `newEntry`, but with `heroId` only the GM and that hero's player read it. */
export function newMessage(change: Change, characterId: string | null, heroId: string | null): CommonEntry {
  if (heroId === null) return newEntry(change, characterId);
  const hero = heroOf(change, heroId);
  // The player sees this entry's id, which would otherwise count the secret entries before it.
  for (let skipped = change.random(64); skipped > 0; skipped--)
    change.table.lastEntryId = nextEntryId(change.table.lastEntryId, true);
  return { ...newEntry(change, characterId, true), privateTo: { id: hero.id, name: nameOf(hero) } };
}

export function logEvent(change: Change, characterId: string | null, event: TableEvent, secret: boolean = false): void {
  change.written.entries.push({ ...newEntry(change, characterId, secret), kind: 'event', event });
}

/** An entry as it now stands, to read. */
export function entryOf<G extends GameShapes>(change: Change<G>, entryId: number): EntryOf<G> | undefined {
  const written = byId(change.written.entries, entryId);
  if (!written) requireDeclared(change.declared.entries, entryId);
  return written ?? byId(change.read.entries, entryId);
}

/** A copy of an entry to change in place, which then replaces the stored one. */
export function entryToWrite<G extends GameShapes>(change: Change<G>, entryId: number): EntryOf<G> {
  const found = entryOf(change, entryId) ?? refuse('entryUnknown');
  if (change.written.entries.includes(found)) return found;
  const copy = structuredClone(found);
  change.written.entries.push(copy);
  return copy;
}

/** Like `entryToWrite`, but refuses an entry that was taken back. */
export function amend<G extends GameShapes>(change: Change<G>, entryId: number): EntryOf<G> {
  const entry = entryToWrite(change, entryId);
  return entry.struck ? refuse('takenBack') : entry;
}
