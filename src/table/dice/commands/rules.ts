import type { GameRules } from '../../commands/change';
import { requireGame } from '../../model/game';
import { parseOrRefuse, refuse } from '../../model/refusal';
import { sizedSheet } from '../../model/sheet';
import { DiceSheet } from '../model/sheet';
import { newDiceAction, ownTest } from '../model/table';
import type { DiceShapes } from './definition';
import { markOpening } from './openings';
import { dropAnswerTo, judgeRoll } from './rolling';

export const DICE_RULES: GameRules<DiceShapes> = {
  newAction: newDiceAction,
  ownAction: ownTest,
  setDifficulty({ table }, subject, difficulty) {
    if ('stage' in subject) {
      subject.difficulty = difficulty;
      if (difficulty !== null) subject.opponent = null;
      return;
    }
    if (subject.kind !== 'roll' || subject.answer) refuse('rule', 'That action is settled without a difficulty.');
    Object.assign(subject, { difficulty, opponent: null });
    dropAnswerTo(table, subject.id);
    judgeRoll(subject);
  },
  takeBack({ table }) {
    const { entryId, clearedOpening } = table.latest ?? {};
    if (clearedOpening) markOpening(table, clearedOpening, true);
    dropAnswerTo(table, entryId);
  },
  acceptSheet(_, sheet) {
    requireGame(sheet, 'dice');
    return parseOrRefuse(sizedSheet(DiceSheet), sheet, 'Sheet');
  },
  settleMember({ table }, characterId) {
    if (!table.roster.some(({ id, binned }) => id === characterId && binned)) return;
    markOpening(table, characterId, false);
    for (const action of table.actions) if (action.opponent?.characterId === characterId) action.opponent = null;
    table.actions = table.actions.filter(({ entering }) => entering?.setup.characterId !== characterId);
  },
};
