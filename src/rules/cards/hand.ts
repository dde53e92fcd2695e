import type { Card } from './card';

export function worth(cards: readonly Card[]): number {
  return cards.reduce((total, { value }) => total + value, 0);
}

export function leadsTrump(played: readonly Card[], trumpSuit: string): boolean {
  return played.at(-1)?.suit === trumpSuit;
}

/** Whether Edge lets these cards be played together, in this order. */
export function edgeAllows(played: readonly Card[], edge: number): boolean {
  return played.slice(0, -1).every((card) => card.value <= edge);
}

/**
 * The plays worth weighing: each card alone, and then each after all the others that Edge allows, since more cards
 * never lower a total.
 */
export function playsFrom(hand: readonly Card[], edge: number): Card[][] {
  const plays = hand.map((card) => [card]);
  const low = hand.filter(({ value }) => value <= edge);
  for (const last of low.length > 0 ? hand : []) {
    const play = low.filter((card) => card !== last);
    if (play.push(last) > 1) plays.push(play);
  }
  return plays;
}

export function coversDamage(discarded: readonly Card[], damage: number, cardsInHand: number): boolean {
  return worth(discarded) >= damage || discarded.length >= cardsInHand;
}

/** The fewest cards that cover the damage, since each is a wound, and of those the ones worth least. */
export function cheapestDiscard(hand: readonly Card[], damage: number): Card[] {
  // Each bit of `subset` stands for one card.
  let [best, fewest, least] = [2 ** hand.length - 1, hand.length, Infinity];
  for (let subset = 0; subset < 1 << hand.length; subset++) {
    let count = 0;
    let total = 0;
    for (let place = 0; place < hand.length && count <= fewest; place++)
      if (subset & (1 << place)) {
        count++;
        total += hand[place]?.value ?? 0;
      }
    if (total >= damage && (count < fewest || (count === fewest && total < least)))
      [best, fewest, least] = [subset, count, total];
  }
  return hand.filter((_, place) => best & (1 << place));
}

/** The least damage that takes every card of a hand. */
export function damageToEmpty(hand: readonly Card[]): number {
  return worth(hand.toSorted((a, b) => a.value - b.value).slice(1)) + 1;
}
