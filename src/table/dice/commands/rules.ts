import type { GameRules } from '../../commands/change';
import { abandonAction } from '../../commands/open-actions';
import { requireGame } from '../../model/game';
import { byId } from '../../model/ids';
import { parseOrRefuse, refuse } from '../../model/refusal';
import { isGone } from '../../model/roster';
import { sizedSheet } from '../../model/sheet';
import { newDiceAction } from '../model/action';
import { RollEntry } from '../model/entry';
import { DiceSheet } from '../model/sheet';
import { DiceTable } from '../model/table';
import { reopened, uncountReal } from './answers';
import type { DiceShapes } from './definition';
import { endOpening, markOpening, restoreOpening } from './openings';
import { amendRoll, judgeRoll, unoppose } from './rolling';

export const DICE_RULES: GameRules<DiceShapes> = {
  newAction: newDiceAction,
  schemas: { table: DiceTable, entry: RollEntry },
  setDifficulty(change, subject, difficulty) {
    if ('stage' in subject) {
      subject.difficulty = difficulty;
      if (difficulty !== null) subject.opponent = null;
      return;
    }
    if (subject.kind !== 'roll' || subject.answer) refuse('rule', 'That action is settled without a difficulty.');
    unoppose(change, subject);
    judgeRoll(Object.assign(subject, { difficulty }));
  },
  beginResult: endOpening,
  abandon(change, { answers }) {
    if (answers) unoppose(change, amendRoll(change, answers.entryId));
  },
  takeBack(change, entry) {
    restoreOpening(change, entry.id);
    if (entry.kind !== 'roll') return null;
    for (const side of [entry.side, entry.answer]) uncountReal(change, entry, side);
    const origin = entry.origin && reopened(entry.origin);
    if (!origin) return null;
    const opponentGone = isGone(change.table.roster, origin.opponent?.characterId);
    return opponentGone ? { ...origin, opponent: null } : origin;
  },
  acceptSheet(_, sheet) {
    requireGame(sheet, 'dice');
    return parseOrRefuse(sizedSheet(DiceSheet), sheet, 'Sheet');
  },
  settleMember(change, characterId) {
    const { table } = change;
    if (!isGone(table.roster, characterId)) return;
    if (!byId(table.roster, characterId))
      table.endedOpenings = table.endedOpenings.filter(({ id }) => id !== characterId);
    markOpening(table, characterId, false);
    for (const action of table.actions) if (action.opponent?.characterId === characterId) action.opponent = null;
    for (const action of table.actions)
      if (action.entering?.setup.characterId === characterId) abandonAction(change, action);
  },
};
