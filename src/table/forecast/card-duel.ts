import type { CardAction } from '../../rules/cards/action';
import type { Card } from '../../rules/cards/card';
import { chainOdds } from '../../rules/cards/chain-odds';
import { DECKS } from '../../rules/cards/decks';
import { leadsTrump, playsFrom, worth } from '../../rules/cards/hand';
import { houseShift } from '../../rules/cards/verdict';
import { sum } from '../../rules/chance';
import { weaponsOf } from '../cards/model/ability';
import { blowPlay, judgeBlow } from '../cards/model/judging';
import type { CardSheet } from '../cards/model/sheet';
import { defenceAgainst, planAttack } from '../cards/plans/attack';
import { planPlay } from '../cards/plans/play';
import type { CardFight } from './matchup';
import { faceOff, type Stance } from './stance';

/** Longer chains of trumps are too rare to change which card is best. */
const LEAST_CHANCE = 1e-4;
/** Averages closer than this are the same, but for rounding. */
const SAME = 1e-9;
const NO_FLIPS = [{ added: 0, chance: 1 }];

/** One attack with one weapon under one exchange card. It lacks only the hero's cards, whether they attack or defend. */
export interface Duel {
  weaponId: string | null;
  action: CardAction;
  damage: (total: number, house: Card | null) => number;
  /** The damage on average, as a player would judge it from a whole deck. */
  meanDamage: (played: readonly Card[]) => number;
}

/** Gives a function that plans an attacker's duels with a target: one for each weapon, or else bare hands. */
export function duelPlanner(
  situation: CardFight,
  sheetOf: (stance: Stance) => CardSheet,
): (attacker: Stance, target: Stance, exchange: Card | null) => Duel[] {
  const { cards } = DECKS[situation.deck];
  const chains = new Map<string, typeof NO_FLIPS>();
  function flipsAfter(suit: string): typeof NO_FLIPS {
    const flips =
      chains.get(suit) ??
      Array.from(chainOdds(suit)({ draw: cards, discard: [] }), (chance, added) => ({ added, chance })).filter(
        ({ chance }) => chance > LEAST_CHANCE,
      );
    chains.set(suit, flips);
    return flips;
  }

  function duelOf(
    action: CardAction,
    judge: (total: number, house: Card | null) => number | null,
  ): Omit<Duel, 'weaponId'> {
    const houses = new Map<number, { house: Card; chance: number; damages: number[] }>();
    for (const house of action.houseRule === 'none' ? cards.slice(0, 1) : cards) {
      const shift = houseShift(action.houseRule, house);
      const like = houses.get(shift) ?? { house, chance: 0, damages: [] };
      like.chance += action.houseRule === 'none' ? 1 : 1 / cards.length;
      houses.set(shift, like);
    }
    const damage: Duel['damage'] = (total, house) =>
      ((houses.get(houseShift(action.houseRule, house))?.damages ?? [])[total] ??= judge(total, house) ?? 0);
    const means: number[] = [];
    function meanOf(base: number, flips: typeof NO_FLIPS): number {
      let [mean, weight] = [0, 0];
      for (const { house, chance } of houses.values())
        for (const flip of flips) {
          mean += chance * flip.chance * damage(base + flip.added, house);
          weight += chance * flip.chance;
        }
      return mean / weight;
    }
    return {
      action,
      damage,
      meanDamage(played) {
        const trump = leadsTrump(played, action.trumpSuit);
        const value = worth(played);
        return (means[2 * value + Number(trump)] ??= meanOf(
          action.attribute + value,
          trump ? flipsAfter(action.trumpSuit) : NO_FLIPS,
        ));
      },
    };
  }

  return (attacker, target, exchange) => {
    const [fight, fighter, defender] = faceOff(situation.fight, attacker, target);
    const table = { ...situation, fight, exchanges: exchange ? [{ round: fight.round, card: exchange.id }] : [] };
    const [own, theirs] = [sheetOf(attacker), sheetOf(target)];
    const weapons = weaponsOf(own);
    const duels = (weapons.length > 0 ? weapons : [undefined]).flatMap((weapon) => {
      const weaponId = weapon?.id ?? null;
      const attack = planAttack(table, { fighter, targets: [defender], weaponId }, (id) =>
        id === own.id ? own : theirs,
      );
      const { commitment, difficulty } = fighter.npc
        ? planPlay(table, theirs, defenceAgainst(table, fighter, weapon, defender, false), {})
        : planPlay(table, own, undefined, { weaponId, targetIds: [defender.id] });
      const terms = attack?.blows[0]?.terms;
      if (!terms || !commitment) return [];
      const action = blowPlay(commitment, difficulty ?? 0, terms);
      return {
        weaponId,
        ...duelOf(action, (total, house) => judgeBlow(attack, terms, action, { total, house }, exchange?.id).damage),
      };
    });
    if (!fighter.npc || duels.length < 2) return duels;
    // An NPC cannot see the hand, so it picks the weapon that does best against any one card.
    const overDeck = (duel: Duel): number => sum(cards.map((card) => duel.meanDamage([card])));
    return [duels.reduce((best, each) => (overDeck(each) > overDeck(best) + SAME ? each : best))];
  };
}

/** The duel and cards that deal the most damage on average or, in defence, take the least. Among equals, the cheapest. */
export function bestPlay(
  duels: readonly Duel[],
  hand: readonly Card[],
  edge: number,
  defending: boolean,
): { duel: Duel; played: Card[] } | undefined {
  let best: { duel: Duel; played: Card[] } | undefined;
  let highest = -Infinity;
  for (const played of playsFrom(hand, edge))
    for (const duel of duels) {
      const gain = defending ? -duel.meanDamage(played) : duel.meanDamage(played);
      if (gain > highest + SAME || (best && gain > highest - SAME && worth(played) < worth(best.played))) {
        best = { duel, played };
        highest = gain;
      }
    }
  return best;
}
