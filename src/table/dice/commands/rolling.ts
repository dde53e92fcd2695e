import type { Roll } from '../../../rules/dice/roll';
import { finishAction, noteDeed } from '../../commands/actions/open-actions';
import type { Reads } from '../../commands/change';
import { newEntry } from '../../commands/entries';
import { fighterSheetIds } from '../../commands/fights/attacks';
import { commonResult } from '../../model/entry';
import { repliedEntryId } from '../../model/purpose';
import { refuse } from '../../model/refusal';
import type { DiceAction, Opponent } from '../model/action';
import type { RollEntry, Side } from '../model/entry';
import type { Setup } from '../model/setup';
import type { DiceTable } from '../model/table';
import { defend, finishAttack } from './attacks';
import { contend } from './contests';
import type { DiceChange } from './definition';
import { amendRoll, askAnswer, judgeRoll, opposingSetup, unoppose } from './opposing';
import { sideOf, throwDice } from './sides';

/** What finishing a roll for this action reads: the sheets that oppose it, or the entry that it replies to. */
export function readsToFinish(action: DiceAction | undefined, table: DiceTable): Reads {
  if (!action) return {};
  const { purpose, fighterId, opponent } = action;
  const targetIds = purpose.kind === 'attack' ? purpose.targetIds : [];
  return {
    sheets: [opponent?.characterId, ...fighterSheetIds(table, [fighterId, ...targetIds])],
    entries: [repliedEntryId(purpose)],
  };
}

/** Sets or clears who opposes a roll. An answer that is the GM's is rolled at once. */
export function oppose(change: DiceChange, entry: RollEntry, opponent: Opponent | null): void {
  if (entry.answer ?? entry.attack) refuse('alreadyAnswered');
  unoppose(change, entry);
  if (!opponent) return;
  const answer = askAnswer(change, entry, opponent);
  if (answer.characterId === null)
    startRoll(change, opposingSetup(change, opponent, entry.side.test.kind), answer, opponent.real);
}

function finishReply(change: DiceChange, action: DiceAction, entryId: number, side: Side): void {
  const { id: actionId, purpose, fighterId } = action;
  finishAction(change, action, entryId);
  if (purpose.kind === 'contest') return contend(change, entryId, actionId, side);
  const entry = amendRoll(change, entryId);
  entry.answered = { actionId, fighterId };
  if (purpose.kind === 'defence') defend(change, entry, fighterId, side);
  else judgeRoll(Object.assign(entry, { answer: side }));
}

export function finishRoll(change: DiceChange, setup: Setup, roll: Roll, action: DiceAction): void {
  const { secret, purpose, opponent } = action;
  const side = sideOf(change, setup, roll, { real: action.entering !== null, secret });
  const repliedTo = repliedEntryId(purpose);
  if (repliedTo !== undefined) return finishReply(change, action, repliedTo, side);

  if (setup.characterId !== null && (purpose.kind === 'attack' || !setup.defense)) noteDeed(change, action);
  const entry: RollEntry = {
    ...commonResult(newEntry(change, setup.characterId, secret), action, change.seat),
    kind: 'roll',
    secret,
    side,
    opponent: null,
    answer: null,
    answered: null,
    struckAnswers: [],
    name: setup.name,
  };
  change.written.entries.push(entry);
  finishAction(change, action, entry.id);
  if (purpose.kind === 'attack') finishAttack(change, entry, action, purpose);
  else if (opponent) oppose(change, entry, opponent);
  else judgeRoll(entry);
}

/** Rolls for an open action, or with real dice waits for their faces. */
export function startRoll(change: DiceChange, setup: Setup, action: DiceAction, real: boolean): void {
  if (real) action.entering = { setup, faces: [] };
  else finishRoll(change, setup, throwDice(change, setup), action);
}
