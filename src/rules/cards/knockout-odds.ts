import { sum } from '../chance';
import { type CardAction, resumeAction } from './action';
import type { Card } from './card';
import { damageToEmpty } from './hand';
import { actionOdds } from './odds';
import type { Piles } from './piles';
import { houseShift, judgeTotal } from './verdict';

/** What happens to a hand after a defence that fails. */
export interface Redraw {
  /** The cards that were not played. */
  kept: readonly Card[];
  draws: number;
  damage: number;
  /** The played cards that go to the discards, from where a shuffle could bring them back. */
  discarded: readonly Card[];
}

/** Past this many ways to draw, counting the flips anew for each would take too long. */
const MOST_DRAWS = 1000;

/** Cards that `keyOf` cannot tell apart. */
function alike(cards: readonly Card[], keyOf: (card: Card) => string): Card[][] {
  const groups = new Map<string, Card[]>();
  for (const card of cards) groups.set(keyOf(card), [...(groups.get(keyOf(card)) ?? []), card]);
  return [...groups.values()];
}

/** Sums `outcome` over each set of cards that could be drawn and still leave a hand that the damage empties. */
function overWeakDraws(groups: Card[][], { kept, draws, damage }: Redraw, outcome: (drawn: Card[]) => number): number {
  const size = sum(groups.map(({ length }) => length));
  function from(first: number, drawn: Card[], chance: number): number {
    if (damage < damageToEmpty([...kept, ...drawn])) return 0;
    if (drawn.length >= Math.min(draws, size)) return chance * outcome(drawn);
    let total = 0;
    for (const [at, group] of groups.entries()) {
      const taken = drawn.filter((card) => group.includes(card)).length;
      const card = group[taken];
      // The last factor counts the orders in which the same set can come.
      const step = ((group.length - taken) / (size - drawn.length)) * ((drawn.length + 1) / (taken + 1));
      if (at >= first && card) total += from(at, [...drawn, card], chance * step);
    }
    return total;
  }
  return from(0, [], 1);
}

/** The chance that a redraw leaves a hand too weak. It takes the whole deck before it shuffles the discards. */
function weakDrawOdds({ draw, discard }: Piles<Card>, redraw: Redraw): number {
  const byValue = (cards: readonly Card[]): Card[][] => alike(cards, ({ value }) => String(value));
  if (draw.length >= redraw.draws) return overWeakDraws(byValue(draw), redraw, () => 1);
  const rest = { ...redraw, kept: [...redraw.kept, ...draw], draws: redraw.draws - draw.length };
  return overWeakDraws(byValue(discard), rest, () => 1);
}

/**
 * The chance that an opposed play fails, and that its damage then takes every card of the hand as redrawn. It is
 * exact, except that for a large redraw it ignores which cards the flips used up.
 */
export function knockoutOdds(
  action: CardAction,
  start: Piles<Card>,
  redraw: Redraw,
): { drop: number; roughly: boolean } {
  const { trumpSuit, houseRule } = action;
  const keyOf = ({ value, suit, aura }: Card): string =>
    `${value} ${String(suit === trumpSuit)} ${houseRule === 'setbacks' ? aura : ''}`;
  let roughly = false;

  function after(turned: (Card | null)[], piles: Piles<Card>): number {
    const step = resumeAction(action, turned);
    const flipped = turned.filter((card) => card !== null);
    if (typeof step !== 'string') {
      if (judgeTotal(step.total ?? 0, action, step.house).success) return 0;
      return weakDrawOdds({ ...piles, discard: [...piles.discard, ...redraw.discarded, ...flipped] }, redraw);
    }
    const { draw, discard } = piles.draw.length > 0 ? piles : { draw: piles.discard, discard: [] };
    if (draw.length === 0) return after([...turned, null], piles);
    const groups = alike(draw, keyOf);
    const without = (cards: readonly Card[]): Piles<Card> => ({
      draw: draw.filter((card) => !cards.includes(card)),
      discard,
    });

    // Where the deck could run out, each next card is tried in turn.
    if (draw.filter(({ suit }) => suit !== trumpSuit).length < redraw.draws + 2)
      return sum(
        groups.map(
          (group) =>
            (group.length / draw.length) * after([...turned, ...group.slice(0, 1)], without(group.slice(0, 1))),
        ),
      );

    // Otherwise every order is as likely, so the redraw may as well be dealt before the flips.
    const [house, flips] =
      houseRule === 'none' || step === 'house' ? [null, flipped] : [flipped[0] ?? null, flipped.slice(1)];
    const rest: CardAction = {
      ...action,
      played: [...action.played, ...flips],
      difficulty: Math.max(0, action.difficulty + houseShift(houseRule, house)),
      houseRule: step === 'house' ? houseRule : 'none',
    };
    const fails = (drawn: readonly Card[]): number => 1 - actionOdds(rest, without(drawn));
    if (groups.length ** redraw.draws <= MOST_DRAWS) return overWeakDraws(groups, redraw, fails);
    const weak = weakDrawOdds({ draw, discard }, redraw);
    roughly ||= weak > 0 && weak < 1 - 1e-9;
    return fails([]) * weak;
  }

  const drop = after([], start);
  return { drop: drop > 1 - 1e-12 ? 1 : drop, roughly };
}
