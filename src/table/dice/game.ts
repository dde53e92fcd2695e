import { judgeOpposed, judgeValue } from '../../rules/dice/verdict';
import type { GameRules } from '../game';
import { refuse } from '../refusal';
import type { Sheet } from '../sheet';
import type { Turn } from '../turn';
import type { RollEntry } from './entry';
import type { DiceSheet } from './sheet';
import { type DiceAction, type DiceTable, newDiceAction, ownTest } from './table';

export type DiceTurn = Turn<DiceTable>;

export function asDiceSheet(sheet: Sheet): DiceSheet {
  return sheet.game === 'dice'
    ? sheet
    : refuse('invalid', 'That character is for the card game, and this table plays the dice game.');
}

export function judgeRoll(entry: RollEntry): void {
  const { side, answer, difficulty } = entry;
  if (answer) entry.outcome = judgeOpposed(side.value, answer.value);
  else entry.outcome = difficulty === null ? null : judgeValue(side.value, difficulty);
}

export function setOpening(table: DiceTable, characterId: string, open: boolean): void {
  table.openings = [...table.openings.filter((id) => id !== characterId), ...(open ? [characterId] : [])];
}

export function dropAnswerTo(table: DiceTable, entryId: number | undefined): void {
  table.actions = table.actions.filter(({ answers }) => !answers || answers.entryId !== entryId);
}

export const DICE_RULES: GameRules<DiceAction, DiceTable> = {
  newAction: newDiceAction,
  ownAction: ownTest,
  setDifficulty({ table }, subject, difficulty) {
    subject.difficulty = difficulty;
    if ('stage' in subject) {
      if (difficulty !== null) subject.opponent = null;
      return;
    }
    if (subject.kind !== 'roll' || subject.answer) refuse('rule', 'That action is settled without a difficulty.');
    subject.opponent = null;
    dropAnswerTo(table, subject.id);
    judgeRoll(subject);
  },
  takeBack({ table }) {
    const { entryId, clearedOpening } = table.latest ?? {};
    if (clearedOpening) setOpening(table, clearedOpening, true);
    dropAnswerTo(table, entryId);
  },
  acceptSheet: (_, sheet) => asDiceSheet(sheet),
  settleMember({ table }, characterId) {
    if (!table.roster.some(({ id, binned }) => id === characterId && binned)) return;
    setOpening(table, characterId, false);
    for (const action of table.actions) if (action.opponent?.characterId === characterId) action.opponent = null;
    table.actions = table.actions.filter(({ entering }) => entering?.setup.characterId !== characterId);
  },
};
