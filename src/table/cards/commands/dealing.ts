import { cardById } from '../../../rules/cards/decks';
import { takeTop } from '../../../rules/cards/piles';
import { shuffled } from '../../../rules/random';
import { memberOf } from '../../commands/characters/members';
import { byId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { refuse } from '../../model/refusal';
import { goesToBank } from '../model/extras';
import { cardIdsOf, type Hand, handLimit, holdsHand, inDeck } from '../model/table';
import type { CardChange } from './definition';

// Every card that moves goes through this file.

type Dealer = Pick<CardChange, 'table' | 'random'>;

export function handOf(change: CardChange, characterId: string): Hand {
  return byId(change.table.hands, memberOf(change, characterId).id) ?? refuse('noHand');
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
  if (!cards.every((card) => held.includes(card))) refuse('notInHand');
  if (new Set(cards).size < cards.length) refuse('cardTwice');
  if (cards.length > handLimit(hand)) refuse('tooManyCards');
}

export function discardFromHand(change: Dealer, hand: Hand, cards: readonly string[]): void {
  hand.cards = hand.cards.filter((card) => !cards.includes(card));
  discardCards(change, cards);
}

/** Puts played cards away: Doom goes to the GM's bank, where the table has one. */
export function playFromHand(change: Dealer, hand: Hand, cards: readonly string[]): void {
  const { table } = change;
  const banked = cards.filter((card) => goesToBank(table, cardById(card)));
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
  });
  for (const action of table.actions) action.entering = null;
  for (const hand of table.hands) hand.cards = [];
  for (const hand of table.hands) settleHand(change, hand);
}

/**
 * After cards have gone back to hands, puts every other card in one place. What is in no other pile is the deck, which
 * is shuffled if that changes it: cards that were seen cannot go back on top as they were.
 */
export function gatherCards({ table, random }: Dealer): void {
  const free = new Set(table.realDeck ? [] : cardIdsOf(table.deck));
  for (const { cards } of table.hands) for (const card of cards) free.delete(card);
  if (!table.realDeck) table.bank = table.bank.filter((card) => free.delete(card));
  table.discard = table.discard.filter((card) => free.delete(card));
  if (free.size !== table.draw.length || !table.draw.every((card) => free.has(card)))
    table.draw = shuffled([...free], random);
}

/** Whether a card could go back to a hand: it is of the app's deck, and nobody holds it. */
export function isUnheld({ table }: Dealer, card: string): boolean {
  return !table.realDeck && inDeck(table, [card]) && !table.hands.some(({ cards }) => cards.includes(card));
}
