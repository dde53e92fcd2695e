import { cardById, isOdd } from '../../../rules/cards/decks';
import { takeTop } from '../../../rules/cards/piles';
import { shuffled } from '../../../rules/random';
import { memberOf } from '../../commands/change';
import { byId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { refuse } from '../../model/refusal';
import { pick } from '../../views/pick';
import { uses } from '../model/extras';
import { cardIdsOf, type Hand, handLimit, holdsHand, restorableEntryIds } from '../model/table';
import type { CardChange } from './definition';

// Every card that moves goes through this file.

type Dealer = Pick<CardChange, 'table' | 'random'>;

export function handOf(change: CardChange, characterId: string): Hand {
  return byId(change.table.hands, memberOf(change, characterId).id) ?? refuse('missing', 'That character has no hand.');
}

export function drawCard({ table, random }: Dealer): string | null {
  const { card, draw, discard } = takeTop(table, (cards) => shuffled(cards, random));
  Object.assign(table, { draw, discard });
  return card;
}

export function discardCards({ table }: Dealer, cards: readonly string[]): void {
  if (table.realDeck || cards.length === 0) return;
  table.discard = [...cards.toReversed(), ...table.discard];
}

/** Checks that the cards can come from this hand. With a real deck, any of the deck's can. */
export function requireHeld({ table }: CardChange, hand: Hand, cards: readonly string[]): void {
  const held = table.realDeck ? cardIdsOf(table.deck) : hand.cards;
  if (!cards.every((card) => held.includes(card))) refuse('rule', 'That card is not in the hand.');
  if (new Set(cards).size < cards.length) refuse('rule', 'A card can be used only once.');
  if (cards.length > handLimit(hand)) refuse('rule', 'That is more cards than the hand holds.');
}

export function discardFromHand(change: Dealer, hand: Hand, cards: readonly string[]): void {
  hand.cards = hand.cards.filter((card) => !cards.includes(card));
  discardCards(change, cards);
}

/** Puts played cards away: Doom goes to the GM's bank, where the table has one. */
export function playFromHand(change: Dealer, hand: Hand, cards: readonly string[]): void {
  const { table } = change;
  const banked = uses(table, 'doom') ? cards.filter((card) => isOdd(cardById(card))) : [];
  hand.cards = hand.cards.filter((card) => !cards.includes(card));
  // A real deck's cards are tapped in, so one of them can come twice.
  table.bank = [...table.bank, ...banked].slice(-LIMITS.rows);
  discardCards(
    change,
    cards.filter((card) => !banked.includes(card)),
  );
}

/** False if the bank does not hold it. */
export function takeFromBank({ table }: Dealer, card: string): boolean {
  const at = table.bank.lastIndexOf(card);
  return at >= 0 && table.bank.splice(at, 1).length > 0;
}

/** Draws or discards until the hand holds what it should, or no card is left. */
export function settleHand(change: Dealer, hand: Hand): void {
  const limit = holdsHand(change.table, hand.id) && !change.table.realDeck ? handLimit(hand) : 0;
  discardFromHand(change, hand, hand.cards.slice(limit));
  while (hand.cards.length < limit) {
    const card = drawCard(change);
    if (card === null) return;
    hand.cards.push(card);
  }
}

export function redeal(change: Dealer): void {
  const { table } = change;
  Object.assign(table, {
    draw: table.realDeck ? [] : shuffled(cardIdsOf(table.deck), change.random),
    discard: [],
    bank: [],
    formerHands: [],
  });
  for (const action of table.actions) action.entering = null;
  for (const hand of table.hands) hand.cards = [];
  for (const hand of table.hands) settleHand(change, hand);
}

/** Something else has changed the hand, which a take-back that restored it would undo as well. */
export function forgetFormerHand({ table }: Dealer, hand: Hand): void {
  table.formerHands = table.formerHands.filter(({ id }) => id !== hand.id);
}

/** Call before a play or a discard changes the hand, so that the GM can take it back. */
export function keepFormerHand(change: Dealer, hand: Hand, entryId: number): void {
  const last = byId(change.table.formerHands, hand.id);
  const earlier =
    last?.damage === 0 && hand.damage > 0 ? pick(last, 'id', 'cards', 'size', 'wounds', 'damage', 'entryId') : null;
  forgetFormerHand(change, hand);
  change.table.formerHands.push({ ...structuredClone(hand), entryId, earlier });
}

/** Shuffles cards into the deck. They were seen, so they cannot go back on top as they were. */
export function returnToDeck({ table, random }: Dealer, cards: readonly string[]): void {
  const held = table.hands.flatMap((hand) => hand.cards);
  const loose = cards.filter((card) => cardIdsOf(table.deck).includes(card));
  table.bank = table.bank.filter((card) => !held.includes(card));
  table.discard = table.discard.filter((card) => !cards.includes(card) && !held.includes(card));
  if (!table.realDeck)
    table.draw = shuffled(
      [...new Set([...table.draw, ...loose])].filter((card) => !held.includes(card)),
      random,
    );
}

/** Gives a hand back as it was before an entry, and the deck what was drawn since and `turned`. */
export function restoreHand(change: Dealer, entryId: number, turned: readonly string[]): void {
  const { table } = change;
  const former = table.formerHands.find((each) => each.entryId === entryId);
  const hand = byId(table.hands, former?.id);
  if (!former || !hand || !restorableEntryIds(table).includes(entryId))
    refuse('rule', 'That hand has changed since, so its cards cannot be given back.');
  const drawn = hand.cards;
  Object.assign(hand, {
    cards: former.cards,
    wounds: former.wounds,
    damage: Math.min(LIMITS.damage, hand.damage + former.damage),
  });
  forgetFormerHand(change, hand);
  if (former.earlier) table.formerHands.push({ ...former.earlier, earlier: null });
  returnToDeck(change, [...drawn, ...turned]);
}
