import { sum } from '../chance';
import type { Card } from './card';

export function worth(cards: readonly Card[]): number {
  return sum(cards.map((card) => card.value));
}

export function leadsTrump(played: readonly Card[], trumpSuit: string): boolean {
  return played.at(-1)?.suit === trumpSuit;
}

/** Whether Edge lets these cards be played together, in this order. */
export function edgeAllows(played: readonly Card[], edge: number): boolean {
  return played.slice(0, -1).every((card) => card.value <= edge);
}

/** More cards never lower a total, so the best play is some last card after all the others that Edge allows. */
export function strongestPlays(hand: readonly Card[], edge: number): Card[][] {
  return hand.map((last) => [...hand.filter((card) => card !== last && card.value <= edge), last]);
}

export function coversDamage(discarded: readonly Card[], damage: number, cardsInHand: number): boolean {
  return worth(discarded) >= damage || discarded.length >= cardsInHand;
}

/** The fewest cards that cover the damage, since each is a wound, and of those the ones worth least. */
export function cheapestDiscard(hand: readonly Card[], damage: number): Card[] {
  const subsets = hand.reduce<Card[][]>((some, card) => [...some, ...some.map((each) => [...each, card])], [[]]);
  const [cheapest] = subsets
    .filter((cards) => worth(cards) >= damage)
    .sort((a, b) => a.length - b.length || worth(a) - worth(b));
  return cheapest ?? [...hand];
}

/** The least damage that takes every card of a hand. */
export function damageToEmpty(hand: readonly Card[]): number {
  return worth(hand.toSorted((a, b) => a.value - b.value).slice(1)) + 1;
}
