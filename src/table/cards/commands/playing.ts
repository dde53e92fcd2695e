import * as v from 'valibot';
import { type Play, playOut, resumeAction } from '../../../rules/cards/action';
import { cardById } from '../../../rules/cards/decks';
import { edgeAllows } from '../../../rules/cards/hand';
import { countAttack, sheetsIn } from '../../commands/aiming';
import { newEntry, sheetOf } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { actionById, closeAction, isBlank, openAction } from '../../commands/open-actions';
import { actionOwner, refOwner } from '../../commands/permissions';
import { ActionRef, overruledName } from '../../model/action';
import { Aim } from '../../model/attack';
import { commonResult } from '../../model/entry';
import { byId } from '../../model/ids';
import { nameOf } from '../../model/names';
import { Id } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { abilitiesOf } from '../model/ability';
import { CardId, type Commitment, facing, type OpenCardAction } from '../model/action';
import { commit } from '../model/commitment';
import type { PlayEntry } from '../model/entry';
import { cardOrNone, houseRuleFor, judgePlay, openPlay } from '../model/judging';
import { Spell } from '../model/spell';
import { cardIdsOf, type Hand, handLimit, holdsHand } from '../model/table';
import { aimPlay, finishAttack } from './attacks';
import { discardCards, drawCard, handOf, keepFormerHand, playFromHand, requireHeld, settleHand } from './dealing';
import { type CardChange, cardCommand, FromHand } from './definition';
import { nameOpponents } from './judged-plays';
import { beginSpell, paySpell } from './spells';

function finishPlay(change: CardChange, hand: Hand, action: OpenCardAction, commitment: Commitment, play: Play): void {
  // The entry holds these itself.
  const origin = { ...action, words: '', difficulty: null, opponent: null, doom: [] };
  const entry: PlayEntry = {
    ...commonResult(newEntry(change, hand.id), action),
    kind: 'play',
    ...commitment,
    house: play.house?.id ?? null,
    flips: play.flips.map(({ id }) => id),
    total: play.total,
    opponent: action.opponent,
    target: null,
    mishap: false,
    real: change.table.realDeck,
    origin: isBlank(origin) ? null : origin,
  };
  nameOpponents(change, entry);
  if (!action.attack) judgePlay(entry);
  change.written.entries.push(entry);
  closeAction(change.table, action, entry.id);
  if (play.total !== null && !entry.real) keepFormerHand(change, hand, entry.id);
  if (play.total !== null) playFromHand(change, hand, commitment.played);
  if (commitment.spell) paySpell(change, hand.id, commitment.spell, 1);
  discardCards(change, [...(entry.house === null ? [] : [entry.house]), ...entry.flips]);
  settleHand(change, hand);
  if (action.attack) finishAttack(change, entry, action.attack);
  if (action.aim) countAttack(change, action.aim);
}

/** Finishes a play with a real deck if it needs no more flips. */
function resumeReal(change: CardChange, hand: Hand, action: OpenCardAction): void {
  if (!action.entering) return;
  const { commitment, turned } = action.entering;
  const step = resumeAction(openPlay(commitment, action), turned.map(cardOrNone));
  if (typeof step !== 'string') finishPlay(change, hand, action, commitment, step);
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
  reads: ({ action, aim }, table) => ({ sheets: [action.characterId, ...sheetsIn(aim, table)] }),
  apply(change, { action: ref, attributeId, skillId, cards, aim, spell }) {
    const { table } = change;
    const { characterId } = ref;
    const action = openAction(change, ref);
    if (!action || action.entering) return;
    const sheet = sheetOf(change, characterId);
    const hand = handOf(change, characterId);
    if (!holdsHand(table, characterId)) refuse('rule', 'Only player characters who are present hold a hand.');
    if (handLimit(hand) === 0) refuse('rule', `${nameOf(sheet)} is out until healed.`);
    if (hand.damage > 0) refuse('rule', `${nameOf(sheet)} must first discard for ${hand.damage} damage.`);
    requireHeld(change, hand, cards);
    if (!edgeAllows(cards.map(cardById), sheet.edge))
      refuse('rule', `Another card may follow only one worth ${sheet.edge} or less, the Edge of ${nameOf(sheet)}.`);

    const styled = aimPlay(change, action, sheet, skillId, aim);
    const cast = spell && beginSpell(change, action, sheet, spell);
    const abilities = abilitiesOf(table, sheet);
    const ability =
      byId(abilities, action.ruledId) ??
      byId(abilities, cast ?? styled ?? attributeId) ??
      refuse('missing', 'There is no such attribute or power.');
    action.opponent = facing(action.opponent, ability.opposedId);
    const commitment = {
      ...commit(table, { sheet, ability, skillId, doom: action.doom }, cards),
      overruled: overruledName(action, abilities),
      ...(spell && { spell }),
    };
    commitment.houseRule = houseRuleFor(commitment, Boolean(action.attack ?? action.opponent));
    if (table.realDeck) {
      action.entering = { commitment, turned: [] };
      return resumeReal(change, hand, action);
    }
    finishPlay(
      change,
      hand,
      action,
      commitment,
      playOut(openPlay(commitment, action), () => cardOrNone(drawCard(change))),
    );
  },
});

export const enterFlip = cardCommand({
  // A null card: the real deck has none left.
  schema: v.object({ type: v.literal('enterFlip'), actionId: Id, card: v.nullable(CardId) }),
  permits: actionOwner,
  reads: ({ actionId }, { actions }) => ({ sheets: [byId(actions, actionId)?.characterId] }),
  apply(change, { actionId, card }) {
    const action = actionById(change, actionId);
    if (!action) return;
    if (!action.entering || action.characterId === null)
      refuse('missing', 'That play is no longer waiting for a card.');
    const { commitment, turned } = action.entering;
    if (card !== null && !cardIdsOf(change.table.deck).includes(card)) refuse('rule', 'That card is not in this deck.');
    if (card !== null && [...commitment.played, ...turned].includes(card))
      refuse('rule', 'That card is already on the table.');
    turned.push(card);
    resumeReal(change, handOf(change, action.characterId), action);
  },
});

export const dropFlip = cardCommand({
  schema: v.object({ type: v.literal('dropFlip'), actionId: Id }),
  permits: actionOwner,
  reads: readsNothing,
  apply: (change, { actionId }) => void actionById(change, actionId)?.entering?.turned.pop(),
});
