import * as v from 'valibot';
import { type Play, playOut, resumeAction } from '../../../rules/cards/action';
import { cardById } from '../../../rules/cards/decks';
import { edgeAllows } from '../../../rules/cards/hand';
import { actionById, finishAction, noteDeed, openAction } from '../../commands/actions/open-actions';
import { sheetOf } from '../../commands/characters/members';
import { newEntry } from '../../commands/entries';
import { asAttack, attackSheetIds, fighterSheetIds, takeAim } from '../../commands/fights/attacks';
import { fighterOf, unseenAmong } from '../../commands/fights/fighters';
import { actionOwner, refOwner } from '../../commands/permissions';
import { ActionRef } from '../../model/action';
import { Aim } from '../../model/attack';
import { commonResult } from '../../model/entry';
import { byId } from '../../model/ids';
import { nameOf } from '../../model/names';
import { Id } from '../../model/primitives';
import { isReply } from '../../model/purpose';
import { refuse } from '../../model/refusal';
import { aimedWith, aimingOf } from '../../plans/aiming';
import { pick } from '../../views/pick';
import { CardId, type Commitment, type OpenCardAction, opposingIds, type Opposition } from '../model/action';
import type { CardAttack } from '../model/attack';
import type { PlayEntry } from '../model/entry';
import { type Against, againstOf, cardOrNone, houseRuleFor, inBlow, judgePlay, openPlay } from '../model/judging';
import type { CardSheet } from '../model/sheet';
import { Spell } from '../model/spell';
import { attributeOfPlay, type CardTable, handLimit, holdsHand, inDeck } from '../model/table';
import { attackIn, planAttack } from '../plans/attack';
import { oppositionOf } from '../plans/opposition';
import { planPlay } from '../plans/play';
import { judgeBlows } from './attacks';
import { discardCards, drawCard, handOf, playFromHand, requireHeld, settleHand } from './dealing';
import { type CardChange, cardCommand, cardSituation, FromHand } from './definition';
import { paySpell, requireCastable } from './spells';

/** What a play is made against, read from the sheets as they are now. */
interface Faced {
  opponent: Opposition | null;
  attack: CardAttack | null;
  against: Against | null;
}

function facedBy(change: CardChange, action: OpenCardAction, commitment: Commitment, opposedId?: string): Faced {
  const table = cardSituation(change);
  const read = (id: string): CardSheet => sheetOf(change, id);
  const { purpose, characterId } = action;
  const aimed =
    purpose.kind === 'attack'
      ? aimedWith(aimingOf(table.fight, characterId ?? '', action, {}), purpose.weaponId)
      : null;
  const parties = attackIn(table, { aimed, action });
  const attack = parties && planAttack(table, parties, read);
  const terms = attack?.blows[0]?.terms;
  if (terms) return { opponent: null, attack, against: inBlow(commitment, terms)[1] };
  const playedId = opposedId ?? attributeOfPlay(table, commitment)?.id ?? table.attributes[0]?.id;
  const opponent = action.opponent && oppositionOf(table, action.opponent, playedId, read);
  return { opponent, attack: null, against: againstOf(opponent) };
}

/** The sheets of everyone whom an action's play involves. */
function playSheetIds(action: OpenCardAction | undefined, table: CardTable): (string | null)[] {
  if (!action) return [];
  const { purpose } = action;
  const others = purpose.kind === 'attack' ? purpose.targetIds : purpose.kind === 'defence' ? [purpose.attackerId] : [];
  return [action.characterId, ...fighterSheetIds(table, others)];
}

function finishPlay(
  change: CardChange,
  action: OpenCardAction,
  commitment: Commitment,
  faced: Faced,
  play: Play,
): void {
  const { table } = change;
  const hand = handOf(change, action.characterId ?? '');
  if (!isReply(action.purpose)) noteDeed(change, action);
  const entry: PlayEntry = {
    ...commonResult(newEntry(change, hand.id), action, change.seat),
    kind: 'play',
    ...commitment,
    house: play.house?.id ?? null,
    flips: play.flips.map(({ id }) => id),
    total: play.total,
    opponent: faced.opponent,
    unnamed: unseenAmong(table, opposingIds(action.opponent)),
    target: null,
    mishap: false,
    real: table.realDeck,
  };
  change.written.entries.push(entry);
  finishAction(change, action, entry.id);

  if (play.total !== null) playFromHand(change, hand, commitment.played);
  if (commitment.spell) paySpell(change, hand.id, commitment.spell, 1);
  discardCards(change, [...(entry.house === null ? [] : [entry.house]), ...entry.flips]);
  settleHand(change, hand);
  if (faced.attack) judgeBlows(change, asAttack(entry, faced.attack), faced.attack);
  else judgePlay(entry);
}

/** Finishes a play with a real deck if it needs no more flips. */
function resumeReal(change: CardChange, action: OpenCardAction): void {
  if (!action.entering) return;
  const { commitment, turned } = action.entering;
  const faced = facedBy(change, action, commitment);
  const step = resumeAction(openPlay(commitment, action.difficulty, faced.against), turned.map(cardOrNone));
  if (typeof step !== 'string') finishPlay(change, action, commitment, faced, step);
}

function requirePlayable(change: CardChange, sheet: CardSheet, cards: readonly string[]): void {
  const hand = handOf(change, sheet.id);
  if (!holdsHand(change.table, sheet.id)) refuse('holdsNoHand');
  if (handLimit(hand) === 0) refuse('heroOut', { name: nameOf(sheet) });
  if (hand.damage > 0) refuse('owesDiscard', { name: nameOf(sheet), damage: hand.damage });
  requireHeld(change, hand, cards);
  if (!edgeAllows(cards.map(cardById), sheet.edge)) refuse('pastEdge', { name: nameOf(sheet), edge: sheet.edge });
}

export const play = cardCommand({
  schema: v.object({
    type: v.literal('play'),
    action: ActionRef,
    attributeId: Id,
    skillId: v.nullable(Id),
    cards: FromHand,
    aim: v.optional(Aim),
    spell: v.optional(Spell),
  }),
  permits: refOwner,
  reads: ({ action, aim }, table) => ({
    sheets: [action.characterId, ...attackSheetIds(aim, table), ...playSheetIds(byId(table.actions, action.id), table)],
  }),
  apply(change, { action: ref, attributeId, skillId, cards, aim, spell = null }) {
    const action = openAction(change, ref);
    if (!action || action.entering) return;
    const sheet = sheetOf(change, ref.characterId);
    requirePlayable(change, sheet, cards);
    if (spell) requireCastable(change, sheet, spell, aim !== undefined || isReply(action.purpose));
    if (!takeAim(change, action, aim)) return void Object.assign(action, { skillId });

    const plan = planPlay(cardSituation(change), sheet, action, { attributeId, skillId, cards, spell });
    const commitment = plan.commitment ?? refuse('noSuchAbility');
    // A spell's own difficulty is no secret.
    action.revealed ||= spell !== null && plan.difficulty !== action.difficulty;
    Object.assign(action, pick(plan, 'difficulty', 'opponent', 'spell'));
    if (plan.aimed) {
      const { fighter, weaponId } = plan.aimed;
      fighterOf(change, fighter.id).readied = { skillId, weaponId };
      Object.assign(action.purpose, { weaponId });
    }
    const faced = facedBy(change, action, commitment, plan.attribute?.opposedId);
    commitment.houseRule = houseRuleFor(commitment, faced.against !== null);

    if (change.table.realDeck) {
      action.entering = { commitment, turned: [] };
      return resumeReal(change, action);
    }
    const played = playOut(openPlay(commitment, action.difficulty, faced.against), () => cardOrNone(drawCard(change)));
    finishPlay(change, action, commitment, faced, played);
  },
});

export const enterFlip = cardCommand({
  // A null card: the real deck has none left.
  schema: v.object({ type: v.literal('enterFlip'), actionId: Id, card: v.nullable(CardId) }),
  permits: actionOwner,
  reads: ({ actionId }, table) => ({ sheets: playSheetIds(byId(table.actions, actionId), table) }),
  apply(change, { actionId, card }) {
    const action = actionById(change, actionId);
    if (!action) return;
    if (!action.entering) refuse('notWaitingForCard');
    const { commitment, turned } = action.entering;
    if (card !== null && !inDeck(change.table, [card])) refuse('notInDeck');
    if (card !== null && [...commitment.played, ...turned].includes(card)) refuse('cardOnTable');
    turned.push(card);
    resumeReal(change, action);
  },
});

export const dropFlip = cardCommand({
  schema: v.object({ type: v.literal('dropFlip'), actionId: Id }),
  permits: actionOwner,
  apply: (change, { actionId }) => void actionById(change, actionId)?.entering?.turned.pop(),
});
