import { takeTop } from '../../../rules/cards/piles';
import { shuffled } from '../../../rules/random';
import { memberOf } from '../../commands/change';
import { byId } from '../../model/ids';
import { refuse } from '../../model/refusal';
import { cardIdsOf, type Hand, handLimit, holdsHand } from '../model/table';
import type { CardChange } from './definition';

// Every card that moves goes through this file, and each move ends the chance to take back the action before it.

type Dealer = Pick<CardChange, 'table' | 'random'>;

export function handOf(change: CardChange, characterId: string): Hand {
  return byId(change.table.hands, memberOf(change, characterId).id) ?? refuse('missing', 'That character has no hand.');
}

export function drawCard({ table, random }: Dealer): string | null {
  const { card, draw, discard } = takeTop(table, (cards) => shuffled(cards, random));
  Object.assign(table, { draw, discard, latest: null });
  return card;
}

export function discardCards({ table }: Dealer, cards: readonly string[]): void {
  if (table.realDeck || cards.length === 0) return;
  table.discard = [...cards.toReversed(), ...table.discard];
  table.latest = null;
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
    latest: null,
  });
  for (const action of table.actions) action.entering = null;
  for (const hand of table.hands) hand.cards = [];
  for (const hand of table.hands) settleHand(change, hand);
}

/** Runs work that moves cards and logs one entry, and lets the GM take it back. */
export function undoably(change: CardChange, hand: Hand | null, work: () => number): void {
  const before = structuredClone({ hand, discard: change.table.discard });
  const entryId = work();
  change.table.latest = { entryId, before };
}

export function restoreCards({ table, random }: CardChange): void {
  const before = table.latest?.before;
  if (!before) return;
  table.hands = table.hands.map((hand) => (hand.id === before.hand?.id ? before.hand : hand));
  if (table.realDeck) return;
  const placed = new Set([...before.discard, ...table.hands.flatMap(({ cards }) => cards)]);
  table.discard = before.discard;
  // The top of the draw pile was seen, so it cannot go back as it was.
  table.draw = shuffled(
    cardIdsOf(table.deck).filter((card) => !placed.has(card)),
    random,
  );
}

/** Wounds or hand size changed, so a take-back that restored this hand would undo that as well. */
export function forgetTakeBack({ table }: CardChange, hand: Hand): void {
  if (table.latest?.before?.hand?.id === hand.id) table.latest = null;
}
