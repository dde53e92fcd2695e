import type * as v from 'valibot';
import type { Random } from '../../rules/random';
import type { CommonAction } from '../model/action';
import type { Attachment } from '../model/attachment';
import { type CommonEntry, type CommonResult, nextEntryId, type SharedEntry } from '../model/entry';
import type { TableEvent } from '../model/event';
import type { Game } from '../model/game';
import type { Health } from '../model/health';
import { byId, newId } from '../model/ids';
import { nameOf } from '../model/names';
import { refuse } from '../model/refusal';
import { type Member, unknownIds } from '../model/roster';
import type { Seat } from '../model/seat';
import type { CommonSheet } from '../model/sheet';
import type { CommonTable } from '../model/table';

/** One game's own forms of the records. */
export interface GameShapes {
  table: CommonTable & { game: Game; template: object | null; actions: CommonAction[] };
  sheet: CommonSheet;
  /** Besides the shared kinds. */
  entry: CommonEntry & Partial<CommonResult> & { kind: 'roll' | 'contest' | 'play' | 'cards' };
}

export type ActionOf<G extends GameShapes> = G['table']['actions'][number];
export type EntryOf<G extends GameShapes> = G['entry'] | SharedEntry;

/** The points at which the commands that both games share turn to one game's rules. */
export interface GameRules<G extends GameShapes> {
  /** For what does not come from a command's own code, such as an undo read from a file. */
  schemas: {
    table: v.GenericSchema<G['table']>;
    template: v.GenericSchema<G['table']['template']>;
    entry: v.GenericSchema<G['entry']>;
  };
  /** Whether the parts of a table fit each other, once an undo has put some of them back. */
  isSound?(table: G['table']): boolean;
  newAction(id: string, characterId: string): ActionOf<G>;
  setDifficulty(change: Change<G>, subject: ActionOf<G> | EntryOf<G>, difficulty: number | null): void;
  /** Follows a character's acting, just before the entry for it is written. */
  beginResult?(change: Change<G>, characterId: string): void;
  /** Follows the end of an action that has no result. */
  abandon?(change: Change<G>, action: ActionOf<G>): void;
  /** Undoes what a struck entry did, and gives the action that it was made for. */
  takeBack(change: Change<G>, entry: EntryOf<G>): ActionOf<G> | null;
  /** What it reads to change or take back an entry, besides that entry. */
  readsToAmend(table: G['table']): Reads;
  /** The health that a character joins a fight with. */
  startingHealth(table: G['table'], sheet: G['sheet']): Health;
  /** A player character's health, if this command may have changed it. */
  heroHealth(change: Change<G>, characterId: string): Health | null;
  /**
   * Deals a player character damage, or with less than 0 withdraws some that the entry dealt. Gives how much that came to,
   * or null if only the fight counts their health.
   */
  harmHero(change: Change<G>, characterId: string, damage: number, entryId: number): number | null;
  /** Damages or heals a player character by hand, in the game's own way if it has one. */
  tendHero?(change: Change<G>, characterId: string, damage: number): void;
  /** What a rest gives back besides the health counter. */
  rest?(change: Change<G>, sheet: G['sheet']): G['sheet'];

  /** Follows the start of each round of a fight, once. */
  beginRound?(change: Change<G>, round: number): void;
  /** Follows any change in who is fighting. */
  settleFighters?(table: G['table']): void;
  /** Whether damage has been dealt that is not yet paid for. */
  isOwing?(table: G['table']): boolean;
  /** Parses a sheet that is new or changed, and fits it to the table and the table to it. */
  acceptSheet(change: Change<G>, sheet: unknown, wounds?: number): G['sheet'];
  /** Follows a change in who is present, an NPC, deleted or erased. */
  settleMember(change: Change<G>, characterId: string): void;
}

/** The records that a command reads besides the table's own. They are stored apart, so that a large table stays quick. */
export interface Reads {
  sheets?: readonly (string | null | undefined)[];
  entries?: readonly (number | undefined)[];
  attachments?: readonly (string | null | undefined)[];
}

/** The working state of one command. It changes `table` in place: that is a private copy. */
export interface Change<G extends GameShapes = GameShapes> {
  rules: GameRules<G>;
  table: G['table'];
  seat: Seat;
  at: number;
  random: Random;
  declared: Reads;
  read: { sheets: readonly G['sheet'][]; entries: readonly EntryOf<G>[]; attachments: readonly Attachment[] };
  /** The records to add or replace. */
  written: { sheets: G['sheet'][]; entries: EntryOf<G>[]; attachments: Attachment[] };
}

/** An undeclared record would be there or not by luck, so reading one is a bug and no refusal. */
function requireDeclared<T extends string | number>(ids: readonly (T | null | undefined)[] | undefined, id: T): void {
  if (!ids?.includes(id)) throw new Error(`The command reads the record ${id}, which it did not declare.`);
}

export function memberOf(change: Change, characterId: string): Member {
  const member = byId(change.table.roster, characterId);
  return member && !member.binned ? member : refuse('missing', 'That character is no longer at the table.');
}

export function sheetOf<G extends GameShapes>(change: Change<G>, characterId: string): G['sheet'] {
  requireDeclared(change.declared.sheets, characterId);
  const member = memberOf(change, characterId);
  return byId(change.read.sheets, member.id) ?? refuse('missing', `The sheet of ${nameOf(member)} cannot be read.`);
}

/** Stores a picture or a text, unless there is none, and gives its id. Storage deletes it once nothing names it. */
export function attach(change: Change, kind: Attachment['kind'], data: string | null | undefined): string | null {
  if (!data) return null;
  const id = newId(change.random);
  change.written.attachments.push({ id, kind, data });
  return id;
}

export function attachedText(change: Change, id: string | null): string {
  if (id === null) return '';
  requireDeclared(change.declared.attachments, id);
  return byId(change.read.attachments, id)?.data ?? refuse('missing', 'The text of that page cannot be read.');
}

/** The fields that every new entry starts with. This takes the next place in the log. */
export function newEntry(change: Change, characterId: string | null, secret: boolean = false): CommonEntry {
  const id = (change.table.lastEntryId = nextEntryId(change.table.lastEntryId, secret));
  const member = characterId === null ? null : memberOf(change, characterId);
  const unnamed = member ? unknownIds([member]) : [];
  return { id, at: change.at, characterId, name: member ? nameOf(member) : 'GM', struck: false, unnamed };
}

export function logEvent(change: Change, characterId: string | null, event: TableEvent, secret: boolean = false): void {
  change.written.entries.push({ ...newEntry(change, characterId, secret), kind: 'event', event });
}

/** A copy of an entry to change in place, which then replaces the stored one. */
export function entryToWrite<G extends GameShapes>(change: Change<G>, entryId: number): EntryOf<G> {
  const written = byId(change.written.entries, entryId);
  if (written) return written;
  requireDeclared(change.declared.entries, entryId);
  const entry = structuredClone(
    byId(change.read.entries, entryId) ?? refuse('missing', 'That entry is not in the log.'),
  );

  change.written.entries.push(entry);
  return entry;
}

/** The same, unless the entry was taken back. */
export function amend<G extends GameShapes>(change: Change<G>, entryId: number): EntryOf<G> {
  const entry = entryToWrite(change, entryId);
  return entry.struck ? refuse('rule', 'That action was taken back.') : entry;
}
