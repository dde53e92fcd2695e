import type { TestKind } from '../../../rules/dice/die';
import { type Roll, rollTest } from '../../../rules/dice/roll';
import { judgeOpposed, judgeValue } from '../../../rules/dice/verdict';
import { amend, memberOf, newEntry, type Reads, sheetOf } from '../../commands/change';
import { closeAction } from '../../commands/open-actions';
import { commonResult } from '../../model/entry';
import { byId, newId } from '../../model/ids';
import { nameOf } from '../../model/names';
import { refuse } from '../../model/refusal';
import { testName } from '../log/notation';
import type { RollEntry, Side } from '../model/entry';
import { setUpOpponent } from '../model/opponent';
import { plainChoice, type Setup } from '../model/setup';
import { type DiceAction, type DiceTable, newDiceAction, type Opponent } from '../model/table';
import { countFaces } from '../model/tally';
import type { DiceChange } from './definition';
import { clearOpening } from './openings';

export interface How {
  real: boolean;
  secret: boolean;
}

export function amendRoll(change: DiceChange, entryId: number): RollEntry {
  const entry = amend(change, entryId);
  return entry.kind === 'roll' ? entry : refuse('invalid', 'That entry is not a roll.');
}

export function opposingSetup(change: DiceChange, opponent: Opponent, kind: TestKind): Setup {
  const sheet = opponent.characterId === null ? null : sheetOf(change, opponent.characterId);
  return setUpOpponent(opponent, sheet, kind, change.table);
}

/** A player character is asked to answer. Anyone else, and anyone in a secret test, answers through the GM at once. */
export function oppose(change: DiceChange, entry: RollEntry, opponent: Opponent | null): void {
  if (entry.answer) refuse('rule', 'That test has had its answer.');
  dropAnswerTo(change.table, entry.id);
  Object.assign(entry, { opponent: null, difficulty: null, outcome: null });
  if (!opponent) return;

  const { kind } = entry.side.test;
  const member = opponent.characterId === null ? null : memberOf(change, opponent.characterId);
  if (member && member.id === entry.characterId) refuse('rule', 'A character cannot oppose their own test.');
  const asked = member && !member.npc && !entry.secret ? member : null;
  const answer: DiceAction = {
    ...newDiceAction(newId(change.random), asked?.id ?? null),
    stage: 'set',
    kind,
    choice: opponent.skillId === null ? null : plainChoice(opponent.skillId, kind),
    answers: { entryId: entry.id, name: entry.name, skill: testName(entry.side) },
  };
  entry.opponent = member ? nameOf(member) : 'Opponent';
  change.table.actions.push(answer);
  if (!asked)
    startRoll(change, opposingSetup(change, opponent, kind), answer, { real: opponent.real, secret: entry.secret });
}

export function finishRoll(
  change: DiceChange,
  setup: Setup,
  roll: Roll,
  action: DiceAction | undefined,
  { real, secret }: How,
): void {
  const { table } = change;
  const side: Side = { ...setup, ...roll, real };
  countFaces((secret ? table.secretTallies : table.tallies)[real ? 'real' : 'app'], roll.dice);
  closeAction(table, action);

  if (action?.answers) {
    const entry = amendRoll(change, action.answers.entryId);
    entry.answer = side;
    return judgeRoll(entry);
  }
  const base = commonResult(newEntry(change, setup.characterId, secret), action);
  const entry: RollEntry = { ...base, kind: 'roll', secret, side, opponent: null, answer: null };
  change.written.entries.push(entry);
  table.latest = { entryId: entry.id, ...clearOpening(change, side, secret) };
  if (action?.opponent) oppose(change, entry, action.opponent);
  else judgeRoll(entry);
}

/** Rolls, or with real dice waits for their faces. */
export function startRoll(change: DiceChange, setup: Setup, action: DiceAction | undefined, how: How): void {
  if (!how.real)
    return finishRoll(
      change,
      setup,
      rollTest(setup.test, (sides) => change.random(sides) + 1),
      action,
      how,
    );
  const waiting = action ?? newDiceAction(newId(change.random), how.secret && !setup.npc ? null : setup.characterId);
  waiting.entering = { setup, faces: [], secret: how.secret };
  if (!byId(change.table.actions, waiting.id)) change.table.actions.push(waiting);
}

export function judgeRoll(entry: RollEntry): void {
  const { side, answer, difficulty } = entry;
  if (answer) entry.outcome = judgeOpposed(side.value, answer.value);
  else entry.outcome = difficulty === null ? null : judgeValue(side.value, difficulty);
}

export function dropAnswerTo(table: DiceTable, entryId: number | undefined): void {
  table.actions = table.actions.filter(({ answers }) => !answers || answers.entryId !== entryId);
}

/** What finishing a roll for this action reads: the sheet that opposes it, or the entry that it answers. */
export function readsToFinish(action: DiceAction | undefined): Required<Reads> {
  return { sheets: [action?.opponent?.characterId], entries: [action?.answers?.entryId] };
}
