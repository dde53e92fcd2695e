import type { Random } from '../rules/random';
import type { Entry } from './entry';
import { type EntryBase, nextEntryId } from './entry-base';
import { byId, nameOf } from './fields';
import { refuse } from './refusal';
import type { Seat } from './seat';
import type { Sheet } from './sheet';
import type { Member, TableBase } from './table-base';

/** The working state of one command. Handlers change `table` in place: it is a private copy. */
export interface Turn<T extends TableBase = TableBase> {
  table: T;
  seat: Seat;
  at: number;
  random: Random;
  /** The records that `needsOf` asked for. */
  read: { sheets: readonly Sheet[]; entries: readonly Entry[] };
  /** The records to add or replace. */
  written: { sheets: Sheet[]; entries: Entry[] };
}

export function memberOf(turn: Turn, characterId: string): Member {
  const member = byId(turn.table.roster, characterId);
  return member && !member.binned ? member : refuse('missing', 'That character is no longer at the table.');
}

export function sheetOf(turn: Turn, characterId: string): Sheet {
  const member = memberOf(turn, characterId);
  return byId(turn.read.sheets, member.id) ?? refuse('missing', `The sheet of ${nameOf(member)} cannot be read.`);
}

/** The fields that every new entry starts with. This takes the next place in the log. */
export function newEntry(turn: Turn, characterId: string | null, secret: boolean = false): EntryBase {
  const id = (turn.table.lastEntryId = nextEntryId(turn.table.lastEntryId, secret));
  const name = characterId === null ? 'GM' : nameOf(memberOf(turn, characterId));
  return { id, at: turn.at, characterId, name, struck: false };
}

export function logEvent(turn: Turn, characterId: string | null, text: string): void {
  turn.written.entries.push({ ...newEntry(turn, characterId), kind: 'event', text });
}

/** A copy of an entry to change in place, which then replaces the stored one. */
export function amend(turn: Turn, entryId: number): Entry {
  const written = byId(turn.written.entries, entryId);
  if (written) return written;
  const entry = structuredClone(byId(turn.read.entries, entryId) ?? refuse('missing', 'That entry is not in the log.'));
  if (entry.struck) refuse('rule', 'That action was taken back.');
  turn.written.entries.push(entry);
  return entry;
}
