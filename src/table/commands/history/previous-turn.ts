import * as v from 'valibot';
import { type Difference, isUnder, ORDER, revert } from '../../model/difference';
import { Turn } from '../../model/fight';
import { idsTouched, lastTurnStep, type Step } from '../../model/history';
import { refuse } from '../../model/refusal';
import { heroIds, isHero } from '../../model/roster';
import { allReads, type Change, type GameShapes, type Reads } from '../change';
import { command } from '../definition';
import { entryOf, entryToWrite } from '../entries';
import { fightOf } from '../fights/fighters';
import { readsToHarm, withdrawHealth } from '../fights/health';
import { isCurrent } from '../fights/turns';
import { gmOnly } from '../permissions';
import { changesIn, readsOfSteps } from './record';

/** What the end of a turn changes among the fighters. */
const TURN_PATHS = ['allyIds', 'fighters/*/actedIn', 'fighters/*/conditions', `fighters/${ORDER}`].map(
  (path) => `table/fight/${path}`,
);

/** Puts back those of a step's differences that lie under some paths, where nothing has changed them since. */
export function revertUnder({ table }: Change, differences: readonly Difference[], paths: readonly string[]): void {
  for (const each of differences) if (isUnder(each, ...paths)) revert({ table }, each);
}

export function readsToGoBack(table: GameShapes['table']): Reads {
  const step = lastTurnStep(table);
  if (!step) return {};
  const entryIds = idsTouched([step], 'entries').map(Number);
  return allReads(
    readsOfSteps([step]),
    { sheets: heroIds(table.roster) },
    ...entryIds.map((id) => readsToHarm(id, table)),
  );
}

/** Withdraws the damage that an entry left a hero owing, and with it any discard that has paid for it. */
function withdrawOwed(change: Change, entryId: number): void {
  const entry = entryOf(change, entryId);
  if (entry?.kind !== 'event' || entry.event.type !== 'damaged') return;
  const { characterId } = entry;
  if (characterId !== null && isHero(change.table.roster, characterId))
    change.rules.fights.wounds?.owe(change, characterId, entryId, -entry.event.damage);
}

/** Goes back to the turn that a step ended. Unlike Undo, it leaves standing whatever has been done since. */
export function goBack(change: Change, step: Step): void {
  const fight = fightOf(change);
  const { differences = [], addedEntryIds = [] } = changesIn(change, step) ?? {};
  const formerly = (field: string): unknown =>
    differences.find((each) => isUnder(each, `table/fight/${field}`))?.before;
  fight.allyIds = [];
  revertUnder(change, differences, TURN_PATHS);
  fight.turnId = step.ended?.turnId ?? null;
  fight.progress = formerly('progress') ? 'acted' : 'nothing';
  revertUnder(change, differences, ['table/fight/round']);

  for (const entryId of addedEntryIds) withdrawOwed(change, entryId);
  const rest = differences.filter((each) => !isUnder(each, 'table/hands/*/damage'));
  const cardsWentBack = change.rules.history.returnCards?.(change, rest) ?? true;
  for (const entryId of addedEntryIds) {
    const entry = entryOf(change, entryId);
    const movedCards = entry?.kind === 'event' && ['exchange', 'healed'].includes(entry.event.type);
    if (!entry || (movedCards && !cardsWentBack)) continue;
    entryToWrite(change, entryId).struck = true;
    withdrawHealth(change, entryId);
  }
  step.revertedBy = change.commandId;
}

export const previousTurn = command({
  schema: v.object({ type: v.literal('previousTurn'), ...Turn.entries }),
  goesBack: true,
  permits: gmOnly,
  reads: (_, table) => readsToGoBack(table),
  apply(change, turn) {
    if (!isCurrent(change, turn)) return;
    goBack(change, lastTurnStep(change.table) ?? refuse('noEarlierTurn'));
  },
});
