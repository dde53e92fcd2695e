import * as v from 'valibot';
import { type GameRules, logEvent } from '../../commands/change';
import { requireGame } from '../../model/game';
import { byId } from '../../model/ids';
import { parseOrRefuse } from '../../model/refusal';
import { heroIds } from '../../model/roster';
import { sizedSheet } from '../../model/sheet';
import { newCardAction, OpenCardAction } from '../model/action';
import { npcHealth } from '../model/combat-style';
import { CardEventEntry, PlayEntry } from '../model/entry';
import { uses } from '../model/extras';
import { judgePlay } from '../model/judging';
import { CardSheet, CardTemplate, fitSheet, fitSpellPoints } from '../model/sheet';
import { CardTable, eachCardInOnePlace, handLimit, newHand } from '../model/table';
import { forgetFormerHand, restoreHand, returnToDeck, settleHand, takeFromBank } from './dealing';
import type { CardShapes } from './definition';
import { beginRound } from './exchanges';
import { asJudgeable } from './judged-plays';
import { paySpell } from './spells';
import { harmHero, rest, tendHero, undoDiscardSince } from './wounds';

export const CARD_RULES: GameRules<CardShapes> = {
  newAction: newCardAction,
  schemas: { table: CardTable, template: CardTemplate, entry: v.variant('kind', [PlayEntry, CardEventEntry]) },
  isSound: (table) => eachCardInOnePlace(table) && (table.realDeck || table.actions.every(({ entering }) => !entering)),
  setDifficulty(_, subject, difficulty) {
    if ('stage' in subject) subject.difficulty = difficulty;
    else judgePlay(Object.assign(asJudgeable(subject), { difficulty }));
  },
  takeBack(change, entry) {
    if (entry.kind === 'cards' && entry.event === 'wounds') restoreHand(change, entry.id, []);
    else if (entry.kind === 'cards' && !entry.real) returnToDeck(change, entry.cards);
    if (entry.kind === 'granted' && v.is(OpenCardAction, entry.origin)) return entry.origin;
    if (entry.kind !== 'play') return null;
    const turned = [...(entry.house === null ? [] : [entry.house]), ...entry.flips];
    if (!entry.real && entry.total !== null && entry.characterId) undoDiscardSince(change, entry.characterId, entry.id);
    if (!entry.real && entry.total !== null) restoreHand(change, entry.id, turned);
    else if (!entry.real) returnToDeck(change, turned);

    if (entry.real) for (const card of entry.total === null ? [] : entry.played) takeFromBank(change, card);
    const caster = byId(change.table.roster, entry.characterId);
    if (entry.spell && caster && !caster.binned) paySpell(change, caster.id, entry.spell, -1);
    const origin = entry.origin ?? newCardAction(entry.actionId, entry.characterId ?? '');
    const { entering } = origin;
    // A real deck waits for its last flip again.
    const resumed =
      entering?.turned.length && change.table.realDeck ? { ...entering, turned: entering.turned.slice(0, -1) } : null;
    return {
      ...origin,
      stage: entry.opponent ? 'set' : origin.stage,
      opponent: entry.opponent,
      doom: entry.doom,
      entering: resumed,
    };
  },
  readsToAmend: ({ formerHands, roster }) => ({
    sheets: heroIds(roster),
    entries: formerHands.filter(({ damage }) => damage > 0).map(({ entryId }) => entryId),
  }),
  startingHealth: ({ combat }, sheet) => npcHealth(combat, sheet),
  heroHealth({ table }, characterId) {
    const hand = byId(table.hands, characterId);
    return hand ? { value: handLimit(hand), max: hand.size } : null;
  },
  harmHero,
  tendHero,
  beginRound,
  rest,
  settleFighters(table) {
    if (!table.fight) table.exchanges = [];
  },
  isOwing: ({ hands, fight }) => hands.some(({ id, damage }) => damage > 0 && byId(fight?.fighters ?? [], id)),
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
      forgetFormerHand(change, hand);
      settleHand(change, hand);
    }
    return attributes.every(({ id }) => byId(sheet.attributes, id)) ? sheet : parse(fitSheet(sheet, attributes));
  },
  settleMember(change, characterId) {
    const hand = byId(change.table.hands, characterId);
    if (!hand) return;
    const held = hand.cards.length;
    forgetFormerHand(change, hand);
    settleHand(change, hand);
    if (held === 0 && hand.cards.length > 0) logEvent(change, characterId, { type: 'dealtIn' });
    if (!byId(change.table.roster, characterId))
      change.table.hands = change.table.hands.filter((each) => each !== hand);
  },
};
