import { takeTop } from '../../rules/cards/piles';
import { shuffled } from '../../rules/random';
import { byId } from '../fields';
import { refuse } from '../refusal';
import { memberOf, type Turn } from '../turn';
import { cardIdsOf, type CardTable, type Hand, handLimit } from './table';
import { holdsHand } from './view';

// Every card that moves goes through this file, and each move ends the chance to take back the action before it.

export type CardTurn = Turn<CardTable>;
type Dealer = Pick<CardTurn, 'table' | 'random'>;

export function handOf(turn: CardTurn, characterId: string): Hand {
  return byId(turn.table.hands, memberOf(turn, characterId).id) ?? refuse('missing', 'That character has no hand.');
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
export function requireHeld({ table }: CardTurn, hand: Hand, cards: readonly string[]): void {
  const held = table.realDeck ? cardIdsOf(table.deck) : hand.cards;
  if (!cards.every((card) => held.includes(card))) refuse('rule', 'That card is not in the hand.');
  if (new Set(cards).size < cards.length) refuse('rule', 'A card can be used only once.');
  if (cards.length > handLimit(hand)) refuse('rule', 'That is more cards than the hand holds.');
}

export function discardFromHand(turn: Dealer, hand: Hand, cards: readonly string[]): void {
  hand.cards = hand.cards.filter((card) => !cards.includes(card));
  discardCards(turn, cards);
}

/** Draws or discards until the hand holds what it should, or no card is left. */
export function settleHand(turn: Dealer, hand: Hand): void {
  const limit = holdsHand(turn.table, hand.id) && !turn.table.realDeck ? handLimit(hand) : 0;
  discardFromHand(turn, hand, hand.cards.slice(limit));
  while (hand.cards.length < limit) {
    const card = drawCard(turn);
    if (card === null) return;
    hand.cards.push(card);
  }
}

export function redeal(turn: Dealer): void {
  const { table } = turn;
  Object.assign(table, {
    draw: table.realDeck ? [] : shuffled(cardIdsOf(table.deck), turn.random),
    discard: [],
    latest: null,
  });
  for (const action of table.actions) action.entering = null;
  for (const hand of table.hands) hand.cards = [];
  for (const hand of table.hands) settleHand(turn, hand);
}

/** Runs work that moves cards and logs one entry, and lets the GM take it back. */
export function undoably(turn: CardTurn, hand: Hand | null, work: () => number): void {
  const before = structuredClone({ hand, discard: turn.table.discard });
  const entryId = work();
  turn.table.latest = { entryId, before };
}

export function takeBack({ table, random }: CardTurn): void {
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
export function forgetTakeBack({ table }: CardTurn, hand: Hand): void {
  if (table.latest?.before?.hand?.id === hand.id) table.latest = null;
}
