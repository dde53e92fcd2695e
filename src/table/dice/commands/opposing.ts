import type { TestKind } from '../../../rules/dice/die';
import { judgeOpposed, judgeValue } from '../../../rules/dice/verdict';
import { closeAction } from '../../commands/actions/open-actions';
import { memberOf, sheetOf } from '../../commands/characters/members';
import { amend } from '../../commands/entries';
import { unseenAmong } from '../../commands/fights/fighters';
import { newId } from '../../model/ids';
import { nameOf } from '../../model/names';
import { repliedEntryId } from '../../model/purpose';
import { refuse } from '../../model/refusal';
import { testName } from '../log/notation';
import { type DiceAction, newDiceAction, type Opponent } from '../model/action';
import type { RollEntry } from '../model/entry';
import type { Setup } from '../model/setup';
import { setUpOpponent } from '../plans/pool';
import { type DiceChange, diceSituation } from './definition';

export function amendRoll(change: DiceChange, entryId: number): RollEntry {
  const entry = amend(change, entryId);
  return entry.kind === 'roll' ? entry : refuse('notARoll');
}

export function judgeRoll(entry: RollEntry): void {
  const { side, answer, difficulty } = entry;
  if (answer) entry.outcome = judgeOpposed(side.value, answer.value);
  else entry.outcome = difficulty === null ? null : judgeValue(side.value, difficulty);
}

export function opposingSetup(change: DiceChange, opponent: Opponent, kind: TestKind): Setup {
  const sheet = opponent.characterId === null ? null : sheetOf(change, opponent.characterId);
  return setUpOpponent(opponent, sheet, kind, diceSituation(change));
}

/** Leaves a roll with no opponent and no verdict. */
export function unoppose({ table }: DiceChange, entry: RollEntry): void {
  for (const action of table.actions) if (repliedEntryId(action.purpose) === entry.id) closeAction(table, action);
  Object.assign(entry, {
    queued: entry.queued || entry.opponent !== null,
    opponent: null,
    difficulty: null,
    outcome: null,
  });
}

/** Opens the answer to a roll. A player character is asked for it. Anyone else's, and any in a secret test, is the GM's. */
export function askAnswer(change: DiceChange, entry: RollEntry, opponent: Opponent): DiceAction {
  const { table } = change;
  const member = opponent.characterId === null ? null : memberOf(change, opponent.characterId);
  if (member && member.id === entry.characterId) refuse('ownOpponent');
  const { id: entryId, characterId, name, secret } = entry;
  const answer: DiceAction = {
    ...newDiceAction(newId(change.random), member && !member.npc && !secret ? member.id : null),
    purpose: { kind: 'answer', entryId, characterId, name, skill: testName(entry.side) },
    stage: 'set',
    secret,
    kind: entry.side.test.kind,
    choice: opponent.choice,
    ruledId: opponent.choice?.attributeId ?? null,
  };
  entry.opponent = { ...opponent, name: member ? nameOf(member) : '' };
  entry.unnamed = [...new Set([...entry.unnamed, ...unseenAmong(table, [member?.id])])];
  table.actions.push(answer);
  return answer;
}
