import { uncertain } from '../chance';
import type { CardAction } from './action';
import type { Card } from './card';
import { chainOdds } from './chain-odds';
import { leadsTrump, worth } from './hand';
import type { Piles } from './piles';
import { type HouseRule, lowestWinningTotal, targetOf } from './verdict';

/** A card that could come next, standing for all that act alike, and the piles that it leaves. */
interface TopCard {
  card: Card;
  chance: number;
  piles: Piles<Card>;
}

type HouseCase = Omit<TopCard, 'card'> & { card: Card | null; flips?: Float64Array };

const NO_FLIPS = Float64Array.of(1);

export function topCards(piles: Piles<Card>, trumpSuit: string): TopCard[] {
  const { draw, discard } = piles.draw.length > 0 ? piles : { draw: piles.discard, discard: [] };
  const tops = new Map<string, TopCard>();
  draw.forEach((card, index) => {
    const key = `${card.aura}${card.suit === trumpSuit ? '+' : '-'}${card.value}`;
    const like = tops.get(key) ?? { card, chance: 0, piles: { draw: draw.toSpliced(index, 1), discard } };
    like.chance += 1 / draw.length;
    tops.set(key, like);
  });
  return [...tops.values()];
}

function houseCases(piles: Piles<Card>, trumpSuit: string, houseRule: HouseRule): HouseCase[] {
  const tops = houseRule === 'none' ? [] : topCards(piles, trumpSuit);
  return tops.length > 0 ? tops : [{ card: null, chance: 1, piles }];
}

/**
 * Gives the chance of any action with this trump suit and house rule, working out the flips only once. Calls for
 * like piles save more by sharing `flipsFrom`.
 */
export function oddsFrom(
  piles: Piles<Card>,
  trumpSuit: string,
  houseRule: HouseRule,
  flipsFrom: (piles: Piles<Card>) => Float64Array = chainOdds(trumpSuit),
): (action: CardAction) => number {
  const cases = houseCases(piles, trumpSuit, houseRule);

  return (action) => {
    const base = action.attribute + worth(action.played);
    const trump = leadsTrump(action.played, trumpSuit);
    let wins = 0;
    let losses = 0;
    for (const each of cases) {
      const target = targetOf(action, each.card);
      const short = target === null ? 0 : lowestWinningTotal(action, target) - base;
      const flips = trump && short > 0 ? (each.flips ??= flipsFrom(each.piles)) : NO_FLIPS;
      for (let added = 0; added < flips.length; added++) {
        const chance = each.chance * (flips[added] ?? 0);
        if (added >= short) wins += chance;
        else losses += chance;
      }
    }
    if (wins === 0) return 0;
    return losses === 0 ? 1 : uncertain(wins);
  };
}

/** The chance of success, over every order of each pile. It is exactly 0 or 1 only where that is so. */
export function actionOdds(action: CardAction, piles: Piles<Card>): number {
  return oddsFrom(piles, action.trumpSuit, action.houseRule)(action);
}

/** Every total that an action can come to, with the house card that comes with it. */
export function totalOdds(
  action: CardAction,
  piles: Piles<Card>,
): { chance: number; total: number; house: Card | null }[] {
  const base = action.attribute + worth(action.played);
  const flipsFrom = leadsTrump(action.played, action.trumpSuit) ? chainOdds(action.trumpSuit) : () => NO_FLIPS;
  return houseCases(piles, action.trumpSuit, action.houseRule).flatMap((each) =>
    Array.from(flipsFrom(each.piles), (chance, added) => ({
      chance: chance * each.chance,
      total: base + added,
      house: each.card,
    })),
  );
}
