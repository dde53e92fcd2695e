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
