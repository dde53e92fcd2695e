import { type Fight, type Fighter, sameTurn, type Turn } from './fight';
import { byId } from './ids';

// The turn rule. It asks only who has acted, so no change of order can lose or double a turn.

type Placed = Pick<Fighter, 'id' | 'hidden' | 'actedIn'>;

interface Order<F> {
  round: number;
  fighters: readonly F[];
}

/**
 * The first standing fighter who has not acted, or undefined if the round is over. Hidden fighters count only when
 * nobody else stands: a round that waited for one would give it away.
 */
export function nextInRound<F extends Placed>(
  { round, fighters }: Order<F>,
  stands: (fighter: F) => boolean,
): F | undefined {
  const standing = fighters.filter(stands);
  const seen = standing.filter(({ hidden }) => !hidden);
  return (seen.length > 0 ? seen : standing).find(({ actedIn }) => actedIn < round);
}

/** Who takes the turn before `next` can: one who is owed a turn from an earlier round, or is hidden and earlier in the order. */
export function firstDue<F extends Placed>({ round, fighters }: Order<F>, next: F, stands: (fighter: F) => boolean): F {
  const due = fighters.filter((fighter) => stands(fighter) && fighter.actedIn < round);
  return due.find(({ actedIn }) => actedIn < round - 1) ?? due[0] ?? next;
}

/** The turn that is being played. It belongs to an earlier round if a hidden fighter is still owed one. */
export function currentTurn({ round, turnId, fighters }: Fight): Turn {
  return { round: Math.min(round, (byId(fighters, turnId)?.actedIn ?? round) + 1), turnId };
}

/** While a hidden fighter acts, players see the turn that would have come had it not been there. */
export function publicTurn(fight: Fight, stands: (fighter: Fighter) => boolean): Turn {
  if (!byId(fight.fighters, fight.turnId)?.hidden) return currentTurn(fight);
  return { round: fight.round, turnId: nextInRound(fight, (each) => !each.hidden && stands(each))?.id ?? null };
}

/** Whether the acting fighter has made their attack, and every defence against it is in. */
export function hasAttacked(fight: Fight, actions: readonly { turn: Turn | null }[]): boolean {
  const turn = currentTurn(fight);
  return fight.progress === 'attacked' && !actions.some((action) => sameTurn(action.turn, turn));
}
