import type * as v from 'valibot';
import type { Seat } from '../model/seat';
import type { Change, GameRules, GameShapes, Reads } from './change';

/** The schema of one kind of intent: an object with a literal `type`. */
export type CommandSchema<I = unknown> = v.GenericSchema<I & { type: string }> & {
  entries: { type: { literal: string } };
};

/** All that there is to know of one command. */
export interface Definition<S extends CommandSchema = CommandSchema, G extends GameShapes = GameShapes> {
  schema: S;
  /** It destroys something, so the table keeps what it takes to undo it. */
  undoable?: boolean;
  permits(seat: Seat, intent: v.InferOutput<S>, table: G['table']): boolean;
  reads(intent: v.InferOutput<S>, table: G['table'], rules: GameRules<G>): Reads;
  apply(change: Change<G>, intent: v.InferOutput<S>): void;
}

export type Define<G extends GameShapes> = <S extends CommandSchema>(definition: Definition<S, G>) => Definition<S, G>;

/** Defines a command that both games have. */
export const command: Define<GameShapes> = (definition) => definition;

export const readsNothing = (): Reads => ({});
export const readsSheet = ({ characterId }: { characterId: string }): Reads => ({ sheets: [characterId] });
export const readsEntry = ({ entryId }: { entryId: number }): Reads => ({ entries: [entryId] });

export function readsToAmend(
  { entryId }: { entryId: number },
  table: GameShapes['table'],
  rules: GameRules<GameShapes>,
): Reads {
  const { sheets, entries = [] } = rules.readsToAmend(table);
  return { sheets, entries: [entryId, ...entries] };
}

/** For a command that may end any open action. */
export function readsAnswered(_: unknown, { actions }: GameShapes['table']): Reads {
  return { entries: actions.map(({ answers }) => answers?.entryId) };
}
