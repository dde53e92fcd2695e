import { countedDown } from '../model/condition';
import type { FightView, SeenFighter } from '../views/fight';

/** A fight that is undecided after this many rounds is won by neither side. */
export const MOST_ROUNDS = 30;

/**
 * All about a fighter, but health, that shapes an attack. Copies of an NPC share one, so a plan between two stances is
 * made once and then serves every fight.
 */
export interface Stance {
  index: number;
  fighter: SeenFighter;
  /** They have a Combat Opening. */
  exposed: boolean;
  /** What their conditions deal at the end of their turn. Below 0 it heals. */
  damages: number[];
  /** Their stance after that turn. */
  next: Stance;
}

/** Gives a function from a fighter to their stance. */
export function stanceFinder(): (fighter: SeenFighter, exposed: boolean) => Stance {
  const known = new Map<string, Stance>();
  return function stanceOf(given, exposed): Stance {
    // A condition that outlasts any forecast might as well last for ever.
    const conditions = given.conditions.map((each) =>
      (each.rounds ?? 0) > MOST_ROUNDS ? { ...each, rounds: null } : each,
    );
    const fighter = { ...given, conditions };
    const key = JSON.stringify([fighter.characterId, fighter.readied, conditions, exposed]);
    const found = known.get(key);
    if (found) return found;
    const damages = conditions.flatMap(({ damage, fresh }) => (damage === 0 || fresh ? [] : damage));
    const stance = { index: known.size, fighter, exposed, damages } as Stance;
    known.set(key, stance);
    stance.next = stanceOf({ ...fighter, conditions: countedDown(conditions) }, false);
    return stance;
  };
}

/** Two stances alone in a fight, on the attacker's turn, as a plan reads them. */
export function faceOff(fight: FightView, attacker: Stance, target: Stance): [FightView, SeenFighter, SeenFighter] {
  const fighters: [SeenFighter, SeenFighter] = [
    { ...attacker.fighter, id: 'attacker' },
    { ...target.fighter, id: 'target' },
  ];
  return [{ ...fight, turnId: 'attacker', fighters }, ...fighters];
}

/** Works something out once for each pair of stances. */
export function oncePerPair<T extends object>(
  workOut: (attacker: Stance, target: Stance) => T,
): (attacker: Stance, target: Stance) => T {
  const known: (T | undefined)[][] = [];
  return (attacker, target) => ((known[attacker.index] ??= [])[target.index] ??= workOut(attacker, target));
}
