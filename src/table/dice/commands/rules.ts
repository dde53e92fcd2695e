import * as v from 'valibot';
import { abandonAction } from '../../commands/actions/open-actions';
import { knownSheet, saveSheet, sheetOf } from '../../commands/characters/members';
import { followOrder } from '../../commands/fights/turns';
import type { ActionRules, CharacterRules, FightRules, GameRules, HistoryRules } from '../../commands/game-rules';
import { revertUnder } from '../../commands/history/previous-turn';
import { ORDER } from '../../model/difference';
import { isSecretEntry } from '../../model/entry';
import { requireGame } from '../../model/game';
import { countedHealth } from '../../model/health';
import { byId } from '../../model/ids';
import { idByName } from '../../model/names';
import { repliedEntryId } from '../../model/purpose';
import { parseOrRefuse, refuse } from '../../model/refusal';
import { isGone } from '../../model/roster';
import { sizedSheet } from '../../model/sheet';
import { pick } from '../../views/pick';
import { DiceAction, newDiceAction, requireDifficulty, unrolled } from '../model/action';
import { ContestEntry } from '../model/contest';
import { answersIn, RollEntry } from '../model/entry';
import { plainChoice } from '../model/setup';
import { DiceSheet, DiceTemplate, startingHealth } from '../model/sheet';
import { DiceTable } from '../model/table';
import { abandonDefence } from './attacks';
import { contend, drawOrder } from './contests';
import type { DiceShapes } from './definition';
import { endOpening, markOpening, restoreOpening, settleOpenings } from './openings';
import { amendRoll, judgeRoll, unoppose } from './opposing';
import { uncountReal } from './sides';

const actions: ActionRules<DiceShapes> = {
  create: newDiceAction,
  act: endOpening,

  setDifficulty(change, subject, difficulty) {
    requireDifficulty(difficulty);
    if ('stage' in subject) {
      subject.difficulty = difficulty;
      if (difficulty !== null) subject.opponent = null;
      return;
    }
    if (subject.kind !== 'roll' || subject.answer || subject.attack) refuse('takesNoDifficulty');
    unoppose(change, subject);
    judgeRoll(Object.assign(subject, { difficulty }));
  },

  abandon(change, { id, purpose, fighterId }, why) {
    const entryId = repliedEntryId(purpose);
    if (entryId === undefined) return;
    if (purpose.kind === 'contest') contend(change, entryId, id, null);
    else if (purpose.kind === 'defence') abandonDefence(amendRoll(change, entryId), fighterId, why);
    else unoppose(change, amendRoll(change, entryId));
  },
};

const characters: CharacterRules<DiceShapes> = {
  acceptSheet(_, sheet) {
    requireGame(sheet, 'dice');
    return parseOrRefuse(sizedSheet(DiceSheet), sheet, 'Sheet');
  },

  settleMember(change, characterId) {
    const { table } = change;
    if (!isGone(table.roster, characterId)) return;
    markOpening(table, characterId, false);
    for (const action of table.actions)
      if (action.entering?.setup.characterId === characterId) abandonAction(change, action, 'gone');
  },
};

const fights: FightRules<DiceShapes> = {
  startingHealth: (_, sheet) => startingHealth(sheet),
  drawOrder,

  heroHealth(change, characterId) {
    const sheet = knownSheet(change, characterId);
    return sheet ? countedHealth(sheet, byId(change.table.health, characterId)?.max) : null;
  },

  setHeroHealth(change, characterId, { value }) {
    const sheet = sheetOf(change, characterId);
    const counters = sheet.counters.map((counter) => (counter.id === sheet.healthId ? { ...counter, value } : counter));
    saveSheet(change, { ...sheet, counters });
  },
};

const history: HistoryRules<DiceShapes> = {
  takeBack(change, entry, past) {
    restoreOpening(change, entry, past);
    if (entry.kind === 'contest') {
      for (const { side, hidden } of entry.contestants) uncountReal(change, { secret: hidden }, side);
      if (!entry.orders || entry.orders.fightId !== change.table.fight?.id) return undefined;
      revertUnder(change, past.differences, [`table/fight/fighters/${ORDER}`]);
      followOrder(change);
      return undefined;
    }
    const action = unrolled(past.action ?? newDiceAction('', entry.characterId));
    if (entry.kind !== 'roll') return { ...action, secret: isSecretEntry(entry) };
    for (const side of [entry.side, ...answersIn(entry)]) uncountReal(change, entry, side);
    const opponent = entry.opponent && pick(entry.opponent, 'characterId', 'choice', 'dice', 'real');
    const reopened: DiceAction = { ...action, opponent, stage: opponent ? 'set' : action.stage, secret: entry.secret };
    if (action.purpose.kind !== 'next' || (entry.difficulty ?? opponent) === null) return reopened;
    // Ties the ruling to the skill that was rolled. Otherwise it would apply, unseen, to the next roll of any skill.
    const skillId = idByName(knownSheet(change, entry.characterId ?? '')?.skills ?? [], entry.side.skill);
    const choice = skillId === null ? null : plainChoice(skillId, entry.side.test.kind);
    return { ...reopened, purpose: { kind: 'test' }, choice };
  },
};

export const DICE_RULES: GameRules<DiceShapes> = {
  schemas: {
    table: DiceTable,
    template: DiceTemplate,
    action: DiceAction,
    entry: v.variant('kind', [RollEntry, ContestEntry]),
  },
  actions,
  characters,
  fights,
  history,
  settle({ table }) {
    settleOpenings(table);
    for (const action of table.actions) if (isGone(table.roster, action.opponent?.characterId)) action.opponent = null;
  },
};
