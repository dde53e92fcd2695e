import * as v from 'valibot';
import { ActionRef, type CommonAction, Difficulty } from '../model/action';
import { byId } from '../model/ids';
import { LIMITS } from '../model/limits';
import { Id, listOf, Narration } from '../model/primitives';
import { refuse } from '../model/refusal';
import { type ActionOf, type Change, type GameShapes, memberOf } from './change';

export const CharacterIds = listOf(Id, LIMITS.characters);

export const DECLARATION = { action: ActionRef, words: Narration, attributeId: v.nullable(Id) };
/** A call opens a new action for each character, under the id given. */
export const CALL = {
  actions: listOf(v.object({ id: Id, characterId: Id }), LIMITS.characters),
  words: Narration,
  difficulty: v.nullable(Difficulty),
};

/** More than can end while one command is on its way. */
const CLOSED_KEPT = 64;
const GONE = 'That action is no longer open.';

export function isMet({ actions, closed }: GameShapes['table'], actionId: string): boolean {
  return byId([...actions, ...closed], actionId) !== undefined;
}

/** An open action. Null if it has had its result, which a second command for it must leave alone. */
export function actionById<G extends GameShapes>({ table }: Change<G>, actionId: string): ActionOf<G> | null {
  return byId(table.actions, actionId) ?? (byId(table.closed, actionId)?.entryId ? null : refuse('missing', GONE));
}

/** The same, and a draft that the table has not met is opened now. */
export function openAction<G extends GameShapes>(
  change: Change<G>,
  { id, characterId, opens, secret }: ActionRef,
): ActionOf<G> | null {
  const { rules, table, seat } = change;
  if (opens && !isMet(table, id)) table.actions.push(rules.newAction(id, memberOf(change, characterId).id));
  const action = actionById(change, id);
  if (action && (action.characterId !== characterId || (action.secret && seat.role !== 'gm'))) refuse('missing', GONE);
  if (action && opens) action.secret = secret;
  return action;
}

/** Opens an action for a declaration or a call. Null for one that is repeated: neither changes an action that exists. */
export function newAction<G extends GameShapes>(
  change: Change<G>,
  { id, characterId }: Pick<ActionRef, 'id' | 'characterId'>,
): ActionOf<G> | null {
  return isMet(change.table, id) ? null : openAction(change, { id, characterId, opens: true, secret: false });
}

export function closeAction(table: GameShapes['table'], { id }: { id: string }, entryId: number | null): void {
  table.actions = table.actions.filter((action) => action.id !== id);
  table.closed = [...table.closed, { id, entryId }].slice(-CLOSED_KEPT);
}

/** Ends an action with no result. It reads the entry that the action answers. */
export function abandonAction(change: Change, action: CommonAction): void {
  closeAction(change.table, action, null);
  change.rules.abandon?.(change, action);
}

export function isBlank(action: CommonAction): boolean {
  const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : value === 0 || Boolean(value));
  return !Object.entries(action).some(
    ([field, value]) => isSet(value) && !['id', 'characterId', 'stage', 'secret'].includes(field),
  );
}

/** An action with nothing said or set, as when its difficulty is cleared, is a draft again. */
export function dropBlankActions(table: GameShapes['table']): void {
  table.actions = table.actions.filter((action) => !isBlank(action));
}

/** The GM's first say in an action confirms the suggested attribute, unless it overrules it. */
export function confirm<A extends CommonAction>(action: A): A {
  action.stage = 'set';
  action.ruledId ??= action.suggestedId;
  return action;
}
