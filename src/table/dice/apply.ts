import { nameOf } from '../fields';
import { confirm, openAction, overruledName } from '../game';
import { refuse } from '../refusal';
import { logEvent, memberOf, sheetOf } from '../turn';
import type { DiceCommand } from './command';
import { asDiceSheet, DICE_RULES, type DiceTurn, setOpening } from './game';
import { applyRealDice } from './real-dice';
import { amendRoll, oppose, opposingSetup, startRoll } from './rolling';
import { plainChoice, setUp, setUpDice } from './setup';
import { nextTest, ruledChoice } from './table';

type Named<T extends DiceCommand['type']> = Extract<DiceCommand, { type: T }>;

function roll(turn: DiceTurn, { characterId, choice, real, secret }: Named<'roll'>): void {
  const sheet = asDiceSheet(sheetOf(turn, characterId));
  // A secret roll must not use up an action that the player can see.
  const action = secret && !memberOf(turn, characterId).npc ? undefined : nextTest(turn.table.actions, characterId);
  if (action?.entering) refuse('rule', `Finish or cancel the real dice of ${nameOf(sheet)} first.`);
  const setup = {
    ...setUp(sheet, ruledChoice(choice, action), turn.table),
    overruled: overruledName(action, sheet.attributes),
  };
  startRoll(turn, setup, action, { real, secret: secret && !action?.answers });
}

function call(turn: DiceTurn, { characterIds, words, difficulty, skill, attribute, kind }: Named<'callTest'>): void {
  const idByName = (rows: { id: string; name: string }[], name: string): string | null =>
    (name.trim() && rows.find((row) => row.name.trim().toLowerCase() === name.trim().toLowerCase())?.id) || null;
  for (const characterId of characterIds) {
    const sheet = asDiceSheet(sheetOf(turn, characterId));
    const skillId = idByName(sheet.skills, skill);
    const action = confirm(openAction(DICE_RULES, turn, characterId));
    Object.assign(action, { words, difficulty, kind, opponent: null, suggestedId: null });
    action.ruledId = idByName(sheet.attributes, attribute);
    action.choice = skillId === null ? null : plainChoice(skillId, kind);
  }
}

function setOpponent(turn: DiceTurn, { target, opponent }: Named<'opposeTest'>): void {
  if ('entryId' in target) return oppose(turn, amendRoll(turn, target.entryId), opponent);
  if (opponent?.characterId === target.characterId) refuse('rule', 'A character cannot oppose their own test.');
  // Refused now, the fault is the GM's to see; refused at the roll, it would be the player's.
  if (opponent) opposingSetup(turn, opponent, 'standard');
  Object.assign(confirm(openAction(DICE_RULES, turn, target.characterId)), { opponent, difficulty: null });
}

export function applyDice(turn: DiceTurn, command: DiceCommand): void {
  const { table } = turn;
  switch (command.type) {
    case 'roll':
      return roll(turn, command);
    case 'rollDice':
      return startRoll(turn, setUpDice('GM', command.dice, 'standard', table), undefined, command);
    case 'declareTest': {
      const { words, choice, attributeId } = command;
      Object.assign(openAction(DICE_RULES, turn, command.characterId), { words, choice, suggestedId: attributeId });
      return;
    }
    case 'callTest':
      return call(turn, command);
    case 'opposeTest':
      return setOpponent(turn, command);
    case 'setOpening': {
      const { id, npc } = memberOf(turn, command.characterId);
      if (!npc && command.open !== table.openings.includes(id))
        logEvent(turn, id, command.open ? 'Has an Opening' : 'Opening cleared');
      return setOpening(table, id, command.open);
    }
    case 'setChainRaises':
      table.chainRaises = command.chainRaises;
      return;
    default:
      return applyRealDice(turn, command);
  }
}
