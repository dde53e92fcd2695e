import * as v from 'valibot';
import { ActionRef, type CommonAction } from '../../model/action';
import { fighterFor, sameTurn } from '../../model/fight';
import { hasResultInTurn } from '../../model/history';
import { byId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { Id, listOf, Narration } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { currentTurn } from '../../model/turn';
import type { ActionOf, Change, GameShapes } from '../change';
import { memberOf } from '../characters/members';

export const CharacterIds = listOf(Id, LIMITS.characters);

export const DECLARATION = { action: ActionRef, words: Narration, attributeId: v.nullable(Id) };

/** How many ended actions are remembered: more than could end while one command travels to the GM's device. */
const CLOSED_KEPT = 64;

/** Whether an action is open or has lately ended, so that a command which would open it is a repeat. */
export function isKnownAction({ actions, closed }: GameShapes['table'], actionId: string): boolean {
  return byId([...actions, ...closed], actionId) !== undefined;
}

/** An open action. Null if it has had its result, which a second command for it must leave alone. */
export function actionById<G extends GameShapes>({ table }: Change<G>, actionId: string): ActionOf<G> | null {
  return byId(table.actions, actionId) ?? (byId(table.closed, actionId)?.entryId ? null : refuse('actionGone'));
}

/** Like `actionById`, but first opens the action if it is a tray's draft that the table has not seen. */
export function openAction<G extends GameShapes>(
  change: Change<G>,
  { id, characterId, opens, secret }: ActionRef,
): ActionOf<G> | null {
  const { rules, table, seat } = change;
  if (opens && !isKnownAction(table, id)) {
    const fighterId = fighterFor(table.fight, characterId)?.id ?? null;
    table.actions.push({ ...rules.actions.create(id, memberOf(change, characterId).id), fighterId });
  }
  const action = actionById(change, id);
  if (action && (action.characterId !== characterId || (action.secret && seat.role !== 'gm'))) refuse('actionGone');
  if (action && opens) action.secret = secret;
  return action;
}

/** Opens an action for a declaration or a call. Null for one that is repeated: neither changes an action that exists. */
export function newAction<G extends GameShapes>(
  change: Change<G>,
  { id, characterId }: Pick<ActionRef, 'id' | 'characterId'>,
): ActionOf<G> | null {
  if (isKnownAction(change.table, id)) return null;
  const action = openAction(change, { id, characterId, opens: true, secret: false });
  if (action) action.purpose = { kind: 'test' };
  return action;
}

/** Moves an action from the open ones to the closed ones. `entryId` is that of its result, if it had one. */
export function closeAction(table: GameShapes['table'], { id }: { id: string }, entryId: number | null = null): void {
  table.actions = table.actions.filter((action) => action.id !== id);
  table.closed = [...table.closed, { id, entryId }].slice(-CLOSED_KEPT);
}

/** Ends an action whose result is in an entry. */
export function finishAction(change: Change, action: { id: string }, entryId: number): void {
  closeAction(change.table, action, entryId);
  change.resolved.push({ action, entryId });
}

/** An attack that is given up before its result uses nobody's turn. */
export function giveUpAttack({ table }: Change, { purpose, turn, fighterId }: CommonAction): void {
  const { fight } = table;
  if (!fight || purpose.kind !== 'attack' || !sameTurn(turn, currentTurn(fight))) return;
  fight.allyIds = fight.allyIds.filter((id) => id !== fighterId && !purpose.allyIds.includes(id));
  if (fight.turnId === fighterId) fight.progress = hasResultInTurn(table) ? 'acted' : 'nothing';
}

/** Ends an action with no result, and tells the entry that it replies to. */
export function abandonAction(change: Change, action: CommonAction, why: 'cancelled' | 'gone'): void {
  closeAction(change.table, action);
  giveUpAttack(change, action);
  change.rules.actions.abandon?.(change, action, why);
}

/** Notes that a character has acted. A reply does not count, because it is made in someone else's turn. */
export function noteDeed(change: Change, action: CommonAction): void {
  const { fight } = change.table;
  const actorId = action.fighterId ?? fighterFor(fight, action.characterId)?.id;
  if (fight?.progress === 'nothing' && fight.turnId === actorId) fight.progress = 'acted';
  change.rules.actions.act?.(change, action);
}

/** Drops the rulings that were made in advance and never used, since their scene is over. */
export function lapseRulings({ table }: Change): void {
  for (const action of table.actions)
    if (action.purpose.kind === 'next' && !action.entering) closeAction(table, action);
}

const ALWAYS_SET = ['id', 'characterId', 'fighterId', 'purpose', 'stage', 'secret'];

/** Drops each ruling made in advance that now holds nothing, as when its difficulty is cleared. */
export function dropBlankActions(table: GameShapes['table']): void {
  const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : value === 0 || Boolean(value));
  table.actions = table.actions.filter(
    (action) =>
      action.purpose.kind !== 'next' ||
      Object.entries(action).some(([field, value]) => isSet(value) && !ALWAYS_SET.includes(field)),
  );
}

/** The GM's first say in an action confirms the suggested attribute, unless it overrules it. */
export function confirm<A extends CommonAction>(action: A): A {
  action.stage = 'set';
  action.ruledId ??= action.suggestedId;
  return action;
}
