import { uncertain } from '../chance';
import type { CardAction } from './action';
import type { Card } from './card';
import { chainOdds } from './chain-odds';
import { leadsTrump, worth } from './hand';
import type { Piles } from './piles';
import { type HouseRule, lowestWinningTotal, targetOf } from './verdict';

/** House cards that act alike, and the piles that they leave. */
interface HouseCase {
  house: Card | null;
  chance: number;
  piles: Piles<Card>;
  flips?: Float64Array;
}

const NO_FLIPS = Float64Array.of(1);

function houseCases(piles: Piles<Card>, trumpSuit: string, houseRule: HouseRule): HouseCase[] {
  const { draw, discard } = piles.draw.length > 0 ? piles : { draw: piles.discard, discard: [] };
  if (houseRule === 'none' || draw.length === 0) return [{ house: null, chance: 1, piles }];
  const cases = new Map<string, HouseCase>();
  draw.forEach((house, index) => {
    const key = `${house.aura}${house.suit === trumpSuit ? '+' : '-'}${house.value}`;
    const like = cases.get(key) ?? { house, chance: 0, piles: { draw: draw.toSpliced(index, 1), discard } };
    like.chance += 1 / draw.length;
    cases.set(key, like);
  });
  return [...cases.values()];
}

/** Gives the chance of any action with this trump suit and house rule, working out the flips only once. */
export function oddsFrom(piles: Piles<Card>, trumpSuit: string, houseRule: HouseRule): (action: CardAction) => number {
  const cases = houseCases(piles, trumpSuit, houseRule);
  const flipsFrom = chainOdds(trumpSuit);

  return (action) => {
    const base = action.attribute + worth(action.played);
    const trump = leadsTrump(action.played, trumpSuit);
    let wins = 0;
    let losses = 0;
    for (const each of cases) {
      const target = targetOf(action, each.house);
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
      house: each.house,
    })),
  );
}
