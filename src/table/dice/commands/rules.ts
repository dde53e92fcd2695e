import * as v from 'valibot';
import type { GameRules } from '../../commands/change';
import { abandonAction } from '../../commands/open-actions';
import { requireGame } from '../../model/game';
import { countedHealth, fullHealth } from '../../model/health';
import { byId } from '../../model/ids';
import { parseOrRefuse, refuse } from '../../model/refusal';
import { heroIds, isGone } from '../../model/roster';
import { sizedSheet } from '../../model/sheet';
import { DiceAction, newDiceAction, requireDifficulty } from '../model/action';
import { ContestEntry } from '../model/contest';
import { answersIn, RollEntry } from '../model/entry';
import { DiceSheet, DiceTemplate, USUAL_HEALTH } from '../model/sheet';
import { DiceTable } from '../model/table';
import { abandonDefence, harmHero } from './attacks';
import { contend, takeBackContest } from './contending';
import type { DiceShapes } from './definition';
import { endOpening, markOpening, restoreOpening, settleOpenings } from './openings';
import { reopened } from './reopened';
import { amendRoll, judgeRoll, unoppose } from './rolling';
import { uncountReal } from './sides';

export const DICE_RULES: GameRules<DiceShapes> = {
  newAction: newDiceAction,
  schemas: { table: DiceTable, template: DiceTemplate, entry: v.variant('kind', [RollEntry, ContestEntry]) },
  setDifficulty(change, subject, difficulty) {
    requireDifficulty(difficulty);
    if ('stage' in subject) {
      subject.difficulty = difficulty;
      if (difficulty !== null) subject.opponent = null;
      return;
    }
    if (subject.kind !== 'roll' || subject.answer || subject.attack)
      refuse('rule', 'That action is settled without a difficulty.');
    unoppose(change, subject);
    judgeRoll(Object.assign(subject, { difficulty }));
  },
  beginResult: endOpening,
  abandon(change, { id, answers, defends }) {
    if (answers?.contest) contend(change, answers.entryId, id, null);
    else if (answers && defends) abandonDefence(change, amendRoll(change, answers.entryId), defends);
    else if (answers) unoppose(change, amendRoll(change, answers.entryId));
  },
  readsToAmend: ({ roster }) => ({ sheets: heroIds(roster) }),
  startingHealth: (_, sheet) => countedHealth(sheet) ?? fullHealth(USUAL_HEALTH),
  heroHealth({ read, written }, characterId) {
    const sheet = byId([...written.sheets, ...read.sheets], characterId);
    return sheet ? countedHealth(sheet) : null;
  },
  harmHero,
  settleFighters: settleOpenings,
  takeBack(change, entry) {
    restoreOpening(change, entry.id);
    if (entry.kind === 'contest') takeBackContest(change, entry);
    if (entry.kind === 'roll') for (const side of [entry.side, ...answersIn(entry)]) uncountReal(change, entry, side);
    const origin = 'origin' in entry && v.is(DiceAction, entry.origin) && reopened(entry.origin);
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
