import type * as v from 'valibot';
import { repliedEntryId } from '../model/purpose';
import type { Seat } from '../model/seat';
import type { Change, GameShapes, Reads } from './change';

/** The schema of one kind of intent: an object with a literal `type`. */
export type CommandSchema<I = unknown> = v.GenericSchema<I & { type: string }> & {
  entries: { type: { literal: string } };
};

/** All that there is to know of one command. */
export interface Definition<S extends CommandSchema = CommandSchema, G extends GameShapes = GameShapes> {
  schema: S;
  /**
   * Who has Undo for it, if not the GM alone. A command that gives a result has none either way: that goes back only
   * by Take back.
   */
  undo?: 'anyone' | 'nobody';
  /** It is sent for each key that is typed, so a run of them is one step. */
  typed?: boolean;
  /** True for a command that undoes earlier play. No turn ends by itself after one. */
  goesBack?: boolean;
  permits(seat: Seat, intent: v.InferOutput<S>, table: G['table']): boolean;
  /** The records that it needs besides the table's own. */
  reads?(intent: v.InferOutput<S>, table: G['table']): Reads;
  apply(change: Change<G>, intent: v.InferOutput<S>): void;
}

export type Define<G extends GameShapes> = <S extends CommandSchema>(definition: Definition<S, G>) => Definition<S, G>;

/** Defines a command that both games have. */
export const command: Define<GameShapes> = (definition) => definition;

export const readsSheet = ({ characterId }: { characterId: string }): Reads => ({ sheets: [characterId] });
export const readsEntry = ({ entryId }: { entryId: number }): Reads => ({ entries: [entryId] });

/** For a command that may end any open action, and so change the entry that it replies to. */
export function readsReplied(_: unknown, { actions }: GameShapes['table']): Reads {
  return { entries: actions.map(({ purpose }) => repliedEntryId(purpose)) };
}
