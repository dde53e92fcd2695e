import { sum } from '../chance';
import type { CardAction } from './action';
import type { Card } from './card';
import { chainOdds } from './chain-odds';
import { leadsTrump } from './hand';
import { oddsFrom, topCards } from './odds';
import type { Piles } from './piles';
import { type Redraw, weakHandOdds } from './redraw-odds';
import { houseShift } from './verdict';

/** An opposed play that is under way, and what its hand faces if it fails. */
interface Defence {
  action: CardAction;
  redraw: Redraw;
  /** The cards that go to the discards when the play is over, from where a shuffle could bring them back. */
  spent: readonly Card[];
}

/** Trying more runs of cards than this would hold up a tap. */
const MOST_RUNS = 1500;

/** A house card becomes part of the difficulty, and a trump flip counts as one more card played. */
function flipping({ action, redraw, spent }: Defence, card: Card): Defence {
  const { houseRule, difficulty, played } = action;
  const next: CardAction =
    houseRule === 'none'
      ? { ...action, played: [...played, card] }
      : { ...action, houseRule: 'none', difficulty: difficulty + houseShift(houseRule, card) };
  return { action: next, redraw, spent: [...spent, card] };
}

function drawing({ action, redraw, spent }: Defence, card: Card): Defence {
  return { action, redraw: { ...redraw, kept: [...redraw.kept, card], draws: redraw.draws - 1 }, spent };
}

/**
 * The chance that an opposed play fails, and that its damage then takes every card of the hand as redrawn. The two
 * depend on each other, since a card that is flipped cannot be drawn. So this tries each next card in turn, until one
 * of them is certain. If that would take too long it treats them as independent, and says `roughly`.
 */
export function knockoutOdds(start: Defence, startPiles: Piles<Card>): { drop: number; roughly: boolean } {
  const { trumpSuit } = start.action;
  const flipsFrom = chainOdds(trumpSuit);
  let roughly = false;

  function oddsOf(defence: Defence, piles: Piles<Card>, runs: number): number {
    const { action, redraw, spent } = defence;
    const { draw, discard } = piles;
    const housed = action.houseRule !== 'none';
    const trump = leadsTrump(action.played, trumpSuit);
    const flips = (housed || trump) && draw.length + discard.length > 0;
    // While the deck cannot run out, the redraw is as likely to hold any cards if it is dealt before the flips.
    const deckLasts = draw.filter(({ suit }) => suit !== trumpSuit).length >= redraw.draws + 2;
    const weak = weakHandOdds({ draw, discard: [...discard, ...spent] }, redraw);
    if (weak === 0 && deckLasts) return 0;
    const fails = 1 - oddsFrom(piles, trumpSuit, action.houseRule, flipsFrom)(action);
    if (fails === 0 || !flips || (deckLasts && (weak === 1 || fails === 1))) return fails * weak;

    const tops = topCards(piles, trumpSuit);
    const cardsToTry = deckLasts && trump ? redraw.draws + Number(housed) : 1;
    if (runs * tops.length ** cardsToTry > MOST_RUNS) {
      roughly = true;
      return fails * weak;
    }
    const next = deckLasts && !housed ? drawing : flipping;
    return sum(tops.map((top) => top.chance * oddsOf(next(defence, top.card), top.piles, runs * tops.length)));
  }

  const drop = oddsOf(start, startPiles, 1);
  // Chances that add up to a certainty can fall short of 1 by rounding.
  return { drop: drop > 1 - 1e-12 ? 1 : drop, roughly };
}
