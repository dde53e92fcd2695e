import * as v from 'valibot';
import type { CommonAction } from '../../model/action';
import { attackOf } from '../../model/attack';
import { isResult } from '../../model/entry';
import { sameTurn } from '../../model/fight';
import { hasResultInTurn, idsTouched, lastTurnStep, stepsAfter, stepsBehind } from '../../model/history';
import { byId } from '../../model/ids';
import { EntryId, Id } from '../../model/primitives';
import { repliedEntryId } from '../../model/purpose';
import { parseOrRefuse, refuse } from '../../model/refusal';
import { isGone } from '../../model/roster';
import { currentTurn } from '../../model/turn';
import { closeAction, isKnownAction } from '../actions/open-actions';
import { type ActionOf, allReads, type Change, type EntryOf, type GameShapes, type Reads } from '../change';
import { command } from '../definition';
import { amend, entryOf } from '../entries';
import { withdrawAttack } from '../fights/attacks';
import { readsToHarm } from '../fights/health';
import type { PastResult } from '../game-rules';
import { gmOnly } from '../permissions';
import { goBack, readsToGoBack, revertUnder } from './previous-turn';
import { changesIn, readsOfSteps } from './record';

/** What an attack changes in those who take part. */
const ENGAGED_PATHS = [
  'table/roster/*/known',
  'table/fight/allyIds',
  ...['hidden', 'unmet', 'number', 'name', 'readied'].map((field) => `table/fight/fighters/*/${field}`),
];

/** An entry, and any others that the same step gave a result: the attacks that several fighters made together. */
function madeTogether({ history }: GameShapes['table'], entryId: number): number[] {
  return stepsBehind(history, entryId)[0]?.results ?? [entryId];
}

export function readsToTakeBack({ entryId }: { entryId: number }, table: GameShapes['table']): Reads {
  const { history } = table;
  const steps = madeTogether(table, entryId).flatMap((id) => stepsBehind(history, id));
  const since = steps[0] ? stepsAfter(history, steps[0]) : [];
  // A Doom card that goes back may since have been spent on an earlier attack, whose damage then changes.
  const entries = [entryId, ...idsTouched(since, 'entries').map(Number)];
  return allReads(readsToHarm(Math.min(...entries), table), readsOfSteps(steps), readsToGoBack(table), { entries });
}

/** An action as it stood when it had its result, if the history reaches back that far. */
export function pastAction<G extends GameShapes>(
  change: Change<G>,
  entryId: number,
  actionId: string,
): ActionOf<G> | undefined {
  const resolved = stepsBehind(change.table.history, entryId).flatMap(
    (step) => changesIn(change, step)?.resolved ?? [],
  );
  const parsed = v.safeParse(change.rules.schemas.action, byId(resolved, actionId));
  return parsed.success ? parsed.output : undefined;
}

function pastResult(change: Change, entryId: number, actionId: string): PastResult<GameShapes> {
  const { history } = change.table;
  const steps = stepsBehind(history, entryId);
  const [first] = steps;
  const standing = (ids: number[]): EntryOf<GameShapes>[] =>
    ids.flatMap((id) => entryOf(change, id) ?? []).filter(({ struck }) => !struck);
  const own = first && changesIn(change, first);
  const later = first ? idsTouched(stepsAfter(history, first), 'entries').map(Number) : [];
  return {
    action: pastAction(change, entryId, actionId),
    differences: steps.toReversed().flatMap((step) => changesIn(change, step)?.differences ?? []),
    added: standing(own?.addedEntryIds ?? []),
    later: standing(later.filter((id) => !first?.results.includes(id))),
  };
}

/** Goes back to an action's turn if that is the one just ended, and nothing has had a result since. */
export function returnToTurn(change: Change, { turn }: CommonAction): void {
  const { table } = change;
  const step = lastTurnStep(table);
  if (step && sameTurn(step.ended, turn) && table.fight?.progress === 'nothing' && !hasResultInTurn(table))
    goBack(change, step);
}

/** Opens an action again, under a new id so that a late command for the struck result cannot resolve it. */
export function reopen({ table }: Change, action: CommonAction, id: string): void {
  const { fight } = table;
  const { purpose, turn } = action;
  table.actions.push({ ...action, id });
  if (!fight || !sameTurn(turn, currentTurn(fight))) return;
  // The turn ends by itself once this has its result again.
  const attackerId = purpose.kind === 'defence' ? purpose.attackerId : action.fighterId;
  if (attackerId === fight.turnId) fight.progress = 'attacked';
}

/** Strikes one result and undoes what it did. Gives its action, with the ruling that the entry last had. */
function strikeResult(change: Change, entryId: number): CommonAction | undefined {
  const { table, rules } = change;
  const entry = amend(change, entryId);
  if (!('actionId' in entry) || typeof entry.actionId !== 'string') refuse('notAResult');
  entry.struck = true;
  for (const action of table.actions) if (repliedEntryId(action.purpose) === entryId) closeAction(table, action);
  const past = pastResult(change, entryId, entry.actionId);
  if (past.action) returnToTurn(change, past.action);
  withdrawAttack(change, entry);
  // A fighter who has since been in another attack cannot go back into hiding.
  if (attackOf(entry) && !past.later.some(attackOf)) revertUnder(change, past.differences, ENGAGED_PATHS);

  const action = rules.history.takeBack(change, entry, past);
  if (!action || !isResult(entry)) return undefined;
  const { words, difficulty, revealed, call } = entry;
  return {
    ...action,
    ...(call && { call }),
    words,
    difficulty,
    revealed,
    stage: difficulty === null ? action.stage : 'set',
  };
}

/** Strikes a result and opens its action again. Attacks that several fighters made together all go back. */
export const takeBack = command({
  schema: v.object({ type: v.literal('takeBack'), entryId: EntryId, reopenAs: Id }),
  goesBack: true,
  permits: gmOnly,
  reads: readsToTakeBack,
  apply(change, { entryId, reopenAs }) {
    const { table } = change;
    if (isKnownAction(table, reopenAs)) return;
    const entryIds = madeTogether(table, entryId);
    const [action] = entryIds.map((id) => strikeResult(change, id));
    // A round's roll for order is part of the step that ended a turn, and that turn stays ended.
    for (const step of entryIds.flatMap((id) => stepsBehind(table.history, id)))
      if (!step.ended) step.revertedBy = change.commandId;
    // An action with no character has no tray, so it is reopened only if real dice were being entered.
    if (action && (action.characterId ?? action.entering) && !isGone(table.roster, action.characterId))
      reopen(change, action, reopenAs);
    parseOrRefuse(change.rules.schemas.table, table, 'Table');
  },
});
