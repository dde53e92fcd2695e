import type { TestKind } from '../../rules/dice/die';
import { type Roll, rollTest } from '../../rules/dice/roll';
import { resultBase } from '../entry-base';
import { byId, nameOf, newId } from '../fields';
import { closeAction } from '../game';
import { refuse } from '../refusal';
import { amend, memberOf, newEntry, sheetOf } from '../turn';
import type { RollEntry, Side } from './entry';
import { testName } from './notation';
import { asDiceSheet, type DiceTurn, dropAnswerTo, judgeRoll, setOpening } from './game';
import { setUpOpponent } from './opponent';
import { plainChoice, type Setup } from './setup';
import { type DiceAction, newDiceAction, type Opponent } from './table';
import { countFaces } from './tally';

export interface How {
  real: boolean;
  secret: boolean;
}

export function amendRoll(turn: DiceTurn, entryId: number): RollEntry {
  const entry = amend(turn, entryId);
  return entry.kind === 'roll' ? entry : refuse('invalid', 'That entry is not a roll.');
}

export function opposingSetup(turn: DiceTurn, opponent: Opponent, kind: TestKind): Setup {
  const sheet = opponent.characterId === null ? null : asDiceSheet(sheetOf(turn, opponent.characterId));
  return setUpOpponent(opponent, sheet, kind, turn.table);
}

/** A player character is asked to answer. Anyone else, and anyone in a secret test, answers through the GM at once. */
export function oppose(turn: DiceTurn, entry: RollEntry, opponent: Opponent | null): void {
  if (entry.answer) refuse('rule', 'That test has had its answer.');
  dropAnswerTo(turn.table, entry.id);
  Object.assign(entry, { opponent: null, difficulty: null, outcome: null });
  if (!opponent) return;

  const { kind } = entry.side.test;
  const member = opponent.characterId === null ? null : memberOf(turn, opponent.characterId);
  if (member && member.id === entry.characterId) refuse('rule', 'A character cannot oppose their own test.');
  const asked = member && !member.npc && !entry.secret ? member : null;
  const answer: DiceAction = {
    ...newDiceAction(newId(turn.random), asked?.id ?? null),
    stage: 'set',
    kind,
    choice: opponent.skillId === null ? null : plainChoice(opponent.skillId, kind),
    answers: { entryId: entry.id, name: entry.name, skill: testName(entry.side) },
  };
  entry.opponent = member ? nameOf(member) : 'Opponent';
  turn.table.actions.push(answer);
  if (!asked)
    startRoll(turn, opposingSetup(turn, opponent, kind), answer, { real: opponent.real, secret: entry.secret });
}

/** A secret roll leaves a player character's Opening alone, since the player would see it go. */
function clearOpening(
  { table }: DiceTurn,
  { characterId, defense, npc }: Side,
  secret: boolean,
): { clearedOpening?: string } {
  if (characterId === null || defense || (secret && !npc) || !table.openings.includes(characterId)) return {};
  setOpening(table, characterId, false);
  return { clearedOpening: characterId };
}

export function finishRoll(
  turn: DiceTurn,
  setup: Setup,
  roll: Roll,
  action: DiceAction | undefined,
  { real, secret }: How,
): void {
  const { table } = turn;
  const side: Side = { ...setup, ...roll, real };
  countFaces((secret ? table.secretTallies : table.tallies)[real ? 'real' : 'app'], roll.dice);
  closeAction(table, action);

  if (action?.answers) {
    const entry = amendRoll(turn, action.answers.entryId);
    entry.answer = side;
    return judgeRoll(entry);
  }
  const base = resultBase(newEntry(turn, setup.characterId, secret), action);
  const entry: RollEntry = { ...base, kind: 'roll', secret, side, opponent: null, answer: null };
  turn.written.entries.push(entry);
  table.latest = { entryId: entry.id, ...clearOpening(turn, side, secret) };
  if (action?.opponent) oppose(turn, entry, action.opponent);
  else judgeRoll(entry);
}

/** Rolls, or with real dice waits for their faces. */
export function startRoll(turn: DiceTurn, setup: Setup, action: DiceAction | undefined, how: How): void {
  if (!how.real)
    return finishRoll(
      turn,
      setup,
      rollTest(setup.test, (sides) => turn.random(sides) + 1),
      action,
      how,
    );
  const waiting = action ?? newDiceAction(newId(turn.random), how.secret && !setup.npc ? null : setup.characterId);
  waiting.entering = { setup, faces: [], secret: how.secret };
  if (!byId(turn.table.actions, waiting.id)) turn.table.actions.push(waiting);
}
