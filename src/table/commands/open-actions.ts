import * as v from 'valibot';
import { type CommonAction, Difficulty } from '../model/action';
import { newId } from '../model/ids';
import { LIMITS } from '../model/limits';
import { EntryId, Id, listOf, Narration } from '../model/primitives';
import { type ActionOf, type Change, type GameShapes, memberOf, type Reads } from './change';

/** What the GM's tap is for: a character's next action, or one already made. */
export const Target = v.union([v.object({ characterId: Id }), v.object({ entryId: EntryId })]);
export type Target = v.InferOutput<typeof Target>;

export const CharacterIds = listOf(Id, LIMITS.characters);

export const DECLARATION = { characterId: Id, words: Narration, attributeId: v.nullable(Id) };

export const CALL = { characterIds: CharacterIds, words: Narration, difficulty: v.nullable(Difficulty) };

export const readsTarget = ({ target }: { target: Target }): Reads => ({
  entries: 'entryId' in target ? [target.entryId] : [],
});

/** The character's own open action, opened now if there is none. */
export function openAction<G extends GameShapes>(change: Change<G>, characterId: string): ActionOf<G> {
  const { rules, table } = change;
  const action =
    rules.ownAction(table.actions, memberOf(change, characterId).id) ??
    rules.newAction(newId(change.random), characterId);
  if (!table.actions.includes(action)) table.actions.push(action);
  return action;
}

export function closeAction(table: GameShapes['table'], action: CommonAction | undefined): void {
  table.actions = table.actions.filter((each) => each !== action);
}

/** An action with nothing said or set, as when its difficulty is cleared, is no action. */
export function closeBlankActions(table: GameShapes['table']): void {
  table.actions = table.actions.filter((action) =>
    Object.entries(action).some(([field, value]) => value && !['id', 'characterId', 'stage'].includes(field)),
  );
}

/** The GM's first say in an action confirms the suggested attribute, unless it overrules it. */
export function confirm<A extends CommonAction>(action: A): A {
  action.stage = 'set';
  action.ruledId ??= action.suggestedId;
  return action;
}
