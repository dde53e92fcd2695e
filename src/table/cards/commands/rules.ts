import * as v from 'valibot';
import { shuffled } from '../../../rules/random';
import { memberOf } from '../../commands/characters/members';
import { logEvent } from '../../commands/entries';
import { fightOf } from '../../commands/fights/fighters';
import { reorder } from '../../commands/fights/turns';
import type { ActionRules, CharacterRules, FightRules, GameRules } from '../../commands/game-rules';
import { fighterById } from '../../model/fight';
import { requireGame } from '../../model/game';
import { byId } from '../../model/ids';
import { parseOrRefuse, refuse } from '../../model/refusal';
import { sizedSheet } from '../../model/sheet';
import { newCardAction, OpenCardAction, opposingIds } from '../model/action';
import { npcHealth } from '../model/combat-style';
import { CardEventEntry, PlayEntry } from '../model/entry';
import { uses } from '../model/extras';
import { judgePlay } from '../model/judging';
import { CardSheet, CardTemplate, fitSheet, fitSpellPoints } from '../model/sheet';
import { CardTable, handHealth, newHand } from '../model/table';
import { handOf, settleHand } from './dealing';
import type { CardShapes } from './definition';
import { flipForRound } from './exchanges';
import { asJudgeable, settleOpponents } from './rulings';
import { CARD_HISTORY } from './take-back';
import { owe, rest, tendHero } from './wounds';

const actions: ActionRules<CardShapes> = {
  create: newCardAction,

  setDifficulty(change, subject, difficulty) {
    if (!('stage' in subject)) return judgePlay(Object.assign(asJudgeable(subject), { difficulty }));
    if (memberOf(change, subject.characterId ?? '').npc) refuse('npcTakesNoDifficulty');
    subject.difficulty = difficulty;
  },
};

const characters: CharacterRules<CardShapes> = {
  rest,

  acceptSheet(change, given, wounds) {
    const { hands, attributes } = change.table;
    requireGame(given, 'cards');
    const parse = (sheet: unknown): CardSheet => parseOrRefuse(sizedSheet(CardSheet), sheet, 'Sheet');
    const parsed = parse(given);
    const sheet = uses(change.table, 'spells') ? fitSpellPoints(parsed) : parsed;
    const known = byId(hands, sheet.id);
    if (known?.size !== sheet.handSize) {
      const hand = Object.assign(known ?? newHand(sheet, wounds), { size: sheet.handSize });
      if (!known) hands.push(hand);
      settleHand(change, hand);
    }
    return attributes.every(({ id }) => byId(sheet.attributes, id)) ? sheet : parse(fitSheet(sheet, attributes));
  },

  settleMember(change, characterId) {
    const hand = byId(change.table.hands, characterId);
    if (!hand) return;
    const held = hand.cards.length;
    settleHand(change, hand);
    if (held === 0 && hand.cards.length > 0) logEvent(change, characterId, { type: 'dealtIn' });
    if (!byId(change.table.roster, characterId))
      change.table.hands = change.table.hands.filter((each) => each !== hand);
  },
};

const fights: FightRules<CardShapes> = {
  startingHealth: ({ combat }, sheet) => npcHealth(combat, sheet),
  beginRound: flipForRound,
  drawOrder: (change) =>
    reorder(
      change,
      shuffled(fightOf(change).fighters, change.random).map(({ id }) => id),
    ),

  heroHealth({ table }, characterId) {
    const hand = byId(table.hands, characterId);
    return hand ? handHealth(hand) : null;
  },

  setHeroHealth(change, characterId, { value, max }) {
    handOf(change, characterId).wounds = max - value;
  },

  wounds: {
    owe,
    tend: tendHero,
    isOwing: ({ hands, fight }) => hands.some(({ id, damage }) => damage > 0 && fighterById(fight, id)),
  },
};

export const CARD_RULES: GameRules<CardShapes> = {
  schemas: {
    table: CardTable,
    template: CardTemplate,
    action: OpenCardAction,
    entry: v.variant('kind', [PlayEntry, CardEventEntry]),
  },
  actions,
  characters,
  fights,
  history: CARD_HISTORY,
  readsToSettle: (table) => ({ sheets: table.actions.flatMap(({ opponent }) => opposingIds(opponent)) }),
  settle(change) {
    if (!change.table.fight) change.table.exchanges = [];
    settleOpponents(change);
  },
};
