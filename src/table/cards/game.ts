import { levelName } from '../../rules/cards/ladder';
import type { Entry } from '../entry';
import { byId } from '../fields';
import type { GameRules } from '../game';
import { refuse } from '../refusal';
import type { Sheet } from '../sheet';
import { forgetTakeBack, settleHand, takeBack } from './dealing';
import type { PlayEntry } from './entry';
import { judgePlay } from './judging';
import { type CardSheet, fitSheet } from './sheet';
import { type CardTable, newCardAction, newHand, type OpenCardAction } from './table';

export function asCardSheet(sheet: Sheet): CardSheet {
  return sheet.game === 'cards'
    ? sheet
    : refuse('invalid', 'That character is for the dice game, and this table plays the card game.');
}

export function requireLevel(difficulty: number | null): void {
  if (difficulty !== null && !levelName(difficulty)) refuse('invalid', 'The difficulty must be one of the six levels.');
}

export function asJudgeable(entry: Entry): PlayEntry {
  return entry.kind === 'play' && entry.total !== null
    ? entry
    : refuse('rule', 'That action was automatic, so there is no total to judge.');
}

export const CARD_RULES: GameRules<OpenCardAction, CardTable> = {
  newAction: newCardAction,
  setDifficulty(_, subject, difficulty) {
    requireLevel(difficulty);
    subject.difficulty = difficulty;
    if (!('stage' in subject)) judgePlay(asJudgeable(subject));
  },
  takeBack,
  acceptSheet(turn, given) {
    const { hands, attributes } = turn.table;
    const sheet = asCardSheet(given);
    const known = byId(hands, sheet.id);
    if (known?.size !== sheet.handSize) {
      const hand = Object.assign(known ?? newHand(sheet), { size: sheet.handSize });
      if (!known) hands.push(hand);
      forgetTakeBack(turn, hand);
      settleHand(turn, hand);
    }
    return attributes.every(({ id }) => byId(sheet.attributes, id)) ? sheet : fitSheet(sheet, attributes);
  },
  settleMember(turn, characterId) {
    const hand = byId(turn.table.hands, characterId);
    if (!hand) return;
    forgetTakeBack(turn, hand);
    settleHand(turn, hand);
  },
};
