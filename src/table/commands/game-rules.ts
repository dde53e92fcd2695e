import type * as v from 'valibot';
import type { Difference } from '../model/difference';
import type { Fight } from '../model/fight';
import type { Health } from '../model/health';
import type { ActionOf, Change, EntryOf, GameShapes, Reads } from './change';

// The points at which the commands that both games share turn to one game's own rules.

export interface ActionRules<G extends GameShapes> {
  create(id: string, characterId: string): ActionOf<G>;
  setDifficulty(change: Change<G>, subject: ActionOf<G> | EntryOf<G>, difficulty: number | null): void;
  /** Follows a character's own deed, just before its entry is written. */
  act?(change: Change<G>, action: ActionOf<G>): void;
  /** Follows the end of an action that has no result: it was cancelled, or its fighter or character is gone. */
  abandon?(change: Change<G>, action: ActionOf<G>, why: 'cancelled' | 'gone'): void;
}

export interface CharacterRules<G extends GameShapes> {
  /** Parses a sheet that is new or changed, and fits it to the table and the table to it. */
  acceptSheet(change: Change<G>, sheet: unknown, wounds?: number): G['sheet'];
  /** Follows a change in who is present, an NPC, deleted or erased. */
  settleMember(change: Change<G>, characterId: string): void;
  /** What a rest gives back besides the health counter. */
  rest?(change: Change<G>, sheet: G['sheet']): G['sheet'];
}

export interface FightRules<G extends GameShapes> {
  /** The health that a character joins a fight with, unless `heroHealth` gives one. */
  startingHealth(table: G['table'], sheet: G['sheet']): Health;
  /** The health that a hero's sheet or hand holds. Null if it holds none, or this command has not read it. */
  heroHealth(change: Change<G>, characterId: string): Health | null;
  setHeroHealth(change: Change<G>, characterId: string, health: Health): void;
  /** For a game in which a hero owes damage, and then chooses how to pay it. */
  wounds?: {
    /** Changes the damage that an entry dealt by an amount. */
    owe(change: Change<G>, characterId: string, entryId: number, by: number): void;
    /** Damages by hand, or with less than 0 heals. False if that changes nothing. */
    tend(change: Change<G>, characterId: string, damage: number, cause?: string): boolean;
    isOwing(table: G['table']): boolean;
  };
  beginRound?(change: Change<G>, round: number): void;
  /** Gives the fighters a new order for the round that is beginning. */
  drawOrder(change: Change<G>, test: NonNullable<Fight['newOrder']>): void;
}

export interface HistoryRules<G extends GameShapes> {
  /** Undoes what is the game's own in a struck result, and gives its action as it should be opened again. */
  takeBack(change: Change<G>, entry: EntryOf<G>, past: PastResult<G>): ActionOf<G> | undefined;
  /** Puts back the cards that a step moved. False if a hand has changed too much since, and then none moves. */
  returnCards?(change: Change<G>, differences: readonly Difference[]): boolean;
  /** Makes the table whole again after an undo. False if it cannot be. */
  mend?(change: Change<G>): boolean;
}

/** What the history still holds of a result. */
export interface PastResult<G extends GameShapes> {
  action: ActionOf<G> | undefined;
  differences: Difference[];
  /** The entries that its step added. */
  added: EntryOf<G>[];
  /** The standing entries that later steps added or changed. */
  later: EntryOf<G>[];
}

export interface GameRules<G extends GameShapes> {
  /** For what does not come from a command's own code, such as a history read from a file. */
  schemas: {
    table: v.GenericSchema<G['table']>;
    template: v.GenericSchema<G['table']['template']>;
    action: v.GenericSchema<ActionOf<G>>;
    entry: v.GenericSchema<G['entry']>;
  };
  actions: ActionRules<G>;
  characters: CharacterRules<G>;
  fights: FightRules<G>;
  history: HistoryRules<G>;
  /** Runs after every command. */
  settle(change: Change<G>): void;
  /** What `settle` reads. */
  readsToSettle?(table: G['table']): Reads;
}
