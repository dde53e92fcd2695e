import type { Grade, Sides, TestKind } from './die';

export interface DiceTest {
  kind: TestKind;
  die: Sides;
  rank: number;
  /** Net and signed, as is `soft`. */
  inherent: number;
  soft: number;
  staticDice: readonly Sides[];
  chainRaises: boolean;
}

export interface Pool {
  /** Skill dice, then static dice. */
  dice: Sides[];
  skillDice: number;
  /** The soft penalty that an inherent penalty turned into. */
  overflow: number;
  /** The net soft modifier, overflow included. */
  soft: number;
}

export const OPENING_PENALTY = -2;

export function buildPool(test: DiceTest): Pool {
  const modified = test.rank + test.inherent;
  const skillDice = Math.max(1, modified);
  const overflow = skillDice - modified;
  const dice = [...Array<Sides>(skillDice).fill(test.die), ...test.staticDice];
  return { dice, skillDice, overflow, soft: test.soft - overflow };
}

/** The grades that a soft modifier rerolls, in the order that it picks them. */
export function rerolledGrades(pool: Pool): readonly Grade[] {
  return pool.soft < 0 ? ['raise', 'success'] : ['failure'];
}

/** Every pass spends a point, so a repeating modifier has at most as many passes as points. */
export function mostPasses(pool: Pool): number {
  const points = Math.abs(pool.soft);
  return points > pool.dice.length ? points : 1;
}
