import type { GameRules } from '../../commands/change';
import { actionOf } from '../../model/action';
import { requireGame } from '../../model/game';
import { byId } from '../../model/ids';
import { parseOrRefuse } from '../../model/refusal';
import { sizedSheet } from '../../model/sheet';
import { judgePlay } from '../model/judging';
import { CardSheet, fitSheet } from '../model/sheet';
import { newCardAction, newHand } from '../model/table';
import { forgetTakeBack, restoreCards, settleHand } from './dealing';
import type { CardShapes } from './definition';
import { asJudgeable, requireLevel } from './rulings';

export const CARD_RULES: GameRules<CardShapes> = {
  newAction: newCardAction,
  ownAction: actionOf,
  setDifficulty(_, subject, difficulty) {
    requireLevel(difficulty);
    if ('stage' in subject) subject.difficulty = difficulty;
    else judgePlay(Object.assign(asJudgeable(subject), { difficulty }));
  },
  takeBack: restoreCards,
  acceptSheet(change, given) {
    const { hands, attributes } = change.table;
    requireGame(given, 'cards');
    const parse = (sheet: unknown): CardSheet => parseOrRefuse(sizedSheet(CardSheet), sheet, 'Sheet');
    const sheet = parse(given);
    const known = byId(hands, sheet.id);
    if (known?.size !== sheet.handSize) {
      const hand = Object.assign(known ?? newHand(sheet), { size: sheet.handSize });
      if (!known) hands.push(hand);
      forgetTakeBack(change, hand);
      settleHand(change, hand);
    }
    return attributes.every(({ id }) => byId(sheet.attributes, id)) ? sheet : parse(fitSheet(sheet, attributes));
  },
  settleMember(change, characterId) {
    const hand = byId(change.table.hands, characterId);
    if (!hand) return;
    forgetTakeBack(change, hand);
    settleHand(change, hand);
  },
};
