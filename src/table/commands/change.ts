import type { Random } from '../../rules/random';
import type { CommonAction } from '../model/action';
import type { Attachment } from '../model/attachment';
import type { CommonEntry, CommonResult, SharedEntry } from '../model/entry';
import type { Turn } from '../model/fight';
import type { Game } from '../model/game';
import type { Seat } from '../model/seat';
import type { CommonSheet } from '../model/sheet';
import type { CommonTable } from '../model/table';
import type { GameRules } from './game-rules';

/** One game's own forms of the records. */
export interface GameShapes {
  table: CommonTable & { game: Game; template: object | null; actions: CommonAction[] };
  sheet: CommonSheet;
  /** Besides the shared kinds. */
  entry: CommonEntry & Partial<CommonResult> & { kind: 'roll' | 'contest' | 'play' | 'cards' };
}

export type ActionOf<G extends GameShapes> = G['table']['actions'][number];
export type EntryOf<G extends GameShapes> = G['entry'] | SharedEntry;

/** The records that a command reads besides the table's own. They are stored apart, so that a large table stays quick. */
export interface Reads {
  sheets?: readonly (string | null | undefined)[];
  entries?: readonly (number | undefined)[];
  attachments?: readonly (string | null | undefined)[];
}

export function allReads(...parts: Reads[]): Required<Reads> {
  return {
    sheets: parts.flatMap(({ sheets = [] }) => sheets),
    entries: parts.flatMap(({ entries = [] }) => entries),
    attachments: parts.flatMap(({ attachments = [] }) => attachments),
  };
}

interface FollowUp<G extends GameShapes> {
  /** The command that it stands for, which names its step. */
  intent: { type: string; characterId?: string };
  apply(change: Change<G>): void;
}

/** The working state of one command. It changes `table` in place: that is a private copy. */
export interface Change<G extends GameShapes = GameShapes> {
  rules: GameRules<G>;
  table: G['table'];
  seat: Seat;
  commandId: string;
  at: number;
  random: Random;
  declared: Reads;
  read: { sheets: readonly G['sheet'][]; entries: readonly EntryOf<G>[]; attachments: readonly Attachment[] };
  /** The records to add or replace. */
  written: { sheets: G['sheet'][]; entries: EntryOf<G>[]; attachments: Attachment[] };
  /** The actions that it gave a result. */
  resolved: { action: { id: string }; entryId: number }[];
  /** The turn that it ended, which Previous turn goes back to. */
  ended: Turn | null;
  /** What it leaves to do afterwards. Each is a step of its own, so that it can go back while the others stand. */
  followUps: FollowUp<G>[];
  /** The table as an Undo put it back, before its parts were brought into step with each other. */
  restored?: G['table'];
}

/** Storage loads only the records that a command declares, so reading any other is a bug in the command. */
export function requireDeclared<T extends string | number>(
  ids: readonly (T | null | undefined)[] | undefined,
  id: T,
): void {
  if (!ids?.includes(id)) throw new Error(`The command reads the record ${id}, which it did not declare.`);
}
