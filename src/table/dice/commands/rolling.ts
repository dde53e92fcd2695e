import type { TestKind } from '../../../rules/dice/die';
import type { Roll } from '../../../rules/dice/roll';
import { judgeOpposed, judgeValue } from '../../../rules/dice/verdict';
import { sheetsIn } from '../../commands/aiming';
import { amend, memberOf, newEntry, type Reads, sheetOf } from '../../commands/change';
import { closeAction, isBlank } from '../../commands/open-actions';
import { commonResult } from '../../model/entry';
import { newId } from '../../model/ids';
import { nameOf } from '../../model/names';
import { refuse } from '../../model/refusal';
import { unknownIds } from '../../model/roster';
import { testName } from '../log/notation';
import { type DiceAction, newDiceAction, type Opponent } from '../model/action';
import type { RollEntry } from '../model/entry';
import { setUpOpponent } from '../model/opponent';
import type { Setup } from '../model/setup';
import type { DiceTable } from '../model/table';
import { finishAttack, finishDefence } from './attacks';
import { contend } from './contending';
import type { DiceChange } from './definition';
import { endOpening } from './openings';
import { sideOf, throwDice } from './sides';

export function amendRoll(change: DiceChange, entryId: number): RollEntry {
  const entry = amend(change, entryId);
  return entry.kind === 'roll' ? entry : refuse('invalid', 'That entry is not a roll.');
}

export function opposingSetup(change: DiceChange, opponent: Opponent, kind: TestKind): Setup {
  const sheet = opponent.characterId === null ? null : sheetOf(change, opponent.characterId);
  return setUpOpponent(opponent, sheet, kind, change.table);
}

export function judgeRoll(entry: RollEntry): void {
  const { side, answer, difficulty } = entry;
  if (answer) entry.outcome = judgeOpposed(side.value, answer.value);
  else entry.outcome = difficulty === null ? null : judgeValue(side.value, difficulty);
}

/** What finishing a roll for this action reads: the sheets that oppose it, or the entry that it answers. */
export function readsToFinish(
  action: DiceAction | undefined,
  table: DiceTable,
): Required<Pick<Reads, 'sheets' | 'entries'>> {
  const sheets = [
    action?.opponent?.characterId,
    action?.defends && action.characterId,
    ...sheetsIn(action?.aim, table),
  ];
  return { sheets, entries: [action?.answers?.entryId] };
}

/** Leaves a roll with no opponent and no verdict, and so back in the GM's queue. */
export function unoppose({ table }: DiceChange, entry: RollEntry): void {
  for (const action of table.actions) if (action.answers?.entryId === entry.id) closeAction(table, action, null);
  Object.assign(entry, { opponent: null, difficulty: null, outcome: null });
  if (entry.origin) entry.origin.opponent = null;
}

/** A player character is asked to answer. Anyone else, and anyone in a secret test, answers through the GM at once. */
export function oppose(change: DiceChange, entry: RollEntry, opponent: Opponent | null): void {
  if (entry.answer ?? entry.attack) refuse('rule', 'That test has had its answer.');
  unoppose(change, entry);
  if (!opponent) return;
  const { kind } = entry.side.test;
  const member = opponent.characterId === null ? null : memberOf(change, opponent.characterId);
  if (member && member.id === entry.characterId) refuse('rule', 'A character cannot oppose their own test.');
  const asked = member && !member.npc && !entry.secret ? member : null;
  const answer: DiceAction = {
    ...newDiceAction(newId(change.random), asked?.id ?? null),
    stage: 'set',
    secret: entry.secret,
    kind,
    choice: opponent.choice,
    ruledId: opponent.choice?.attributeId ?? null,
    answers: { entryId: entry.id, characterId: entry.characterId, name: entry.name, skill: testName(entry.side) },
  };
  entry.opponent = member ? nameOf(member) : 'Opponent';
  entry.origin = { ...(entry.origin ?? newDiceAction(entry.actionId, entry.characterId)), stage: 'set', opponent };
  entry.unnamed = [...new Set([...entry.unnamed, ...unknownIds(member ? [member] : [])])];
  change.table.actions.push(answer);
  if (!asked) startRoll(change, opposingSetup(change, opponent, kind), answer, opponent.real);
}

export function finishRoll(change: DiceChange, setup: Setup, roll: Roll, action: DiceAction): void {
  const { table } = change;
  const { secret, answers, opponent, aim, defends } = action;
  const side = sideOf(change, setup, roll, { real: action.entering !== null, secret });
  if (answers) {
    closeAction(table, action, answers.entryId);
    if (answers.contest) return contend(change, answers.entryId, action.id, side);
    const asked = amendRoll(change, answers.entryId);
    if (defends) return finishDefence(change, Object.assign(asked, { answerOrigin: action }), defends, side);
    return judgeRoll(Object.assign(asked, { answer: side, answerOrigin: action }));
  }
  // A secret roll leaves a player character's Opening alone, since the player would see it go.
  if (setup.characterId !== null && (aim || !setup.defense) && (setup.npc || !secret))
    endOpening(change, setup.characterId, secret, aim?.fighterId);
  // The entry holds these itself.
  const origin = { ...action, words: '', difficulty: null };
  const entry: RollEntry = {
    ...commonResult(newEntry(change, setup.characterId, secret), action),
    ...{ kind: 'roll', secret, side, opponent: null, answer: null, struckAnswers: [], name: setup.name },
    ...(!isBlank(origin) && { origin }),
  };
  change.written.entries.push(entry);
  closeAction(table, action, entry.id);
  if (aim) finishAttack(change, entry, aim);
  else if (opponent) oppose(change, entry, opponent);
  else judgeRoll(entry);
}

/** Rolls for an open action, or with real dice waits for their faces. */
export function startRoll(change: DiceChange, setup: Setup, action: DiceAction, real: boolean): void {
  if (real) action.entering = { setup, faces: [] };
  else finishRoll(change, setup, throwDice(change, setup), action);
}
