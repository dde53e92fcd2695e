import type { Card } from './card';
import { leadsTrump, worth } from './hand';
import { type Piles, type Shuffle, takeTop } from './piles';
import { judgeTotal, targetOf, type Terms, type Verdict } from './verdict';

export interface CardAction extends Terms {
  attribute: number;
  trumpSuit: string;
  played: readonly Card[];
}

/** A card may be played before its difficulty is set. */
export type OpenPlay = Omit<CardAction, 'difficulty'> & { difficulty: number | null };

export interface Play {
  house: Card | null;
  flips: Card[];
  /** Null if the action proved automatic in time for the played cards to stay in the hand. */
  total: number | null;
}

export type Need = 'house' | 'trump';

/** Replays the cards turned so far (null: none was left). Gives the play, or the reason for the next flip. */
export function resumeAction(action: OpenPlay, turned: readonly (Card | null)[]): Play | Need {
  const [house, ...chain] = action.houseRule === 'none' ? [null, ...turned] : turned;
  if (house === undefined) return 'house';
  const { difficulty } = action;
  if (difficulty !== null && targetOf({ ...action, difficulty }, house) === null)
    return { house, flips: [], total: null };

  const flips = chain.filter((card) => card !== null);
  if (flips.length === chain.length && leadsTrump([...action.played, ...flips], action.trumpSuit)) return 'trump';
  return { house, flips, total: action.attribute + worth(action.played) + worth(flips) };
}

/** Plays an action out, turning a card each time that it needs one. */
export function playOut(action: OpenPlay, turn: () => Card | null): Play {
  const turned: (Card | null)[] = [];
  for (;;) {
    const step = resumeAction(action, turned);
    if (typeof step !== 'string') return step;
    turned.push(turn());
  }
}

export function resolveAction(
  action: CardAction,
  piles: Piles<Card>,
  shuffle: Shuffle<Card>,
): Verdict & { total?: number } {
  let left = piles;
  const { total, house } = playOut(action, () => {
    const { card, ...rest } = takeTop(left, shuffle);
    left = rest;
    return card;
  });
  return total === null ? { automatic: true, success: true } : { ...judgeTotal(total, action, house), total };
}
