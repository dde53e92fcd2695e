import { testOdds } from './odds';
import type { DiceTest } from './pool';

export const DAMAGE_RULES = ['margin', 'fixed', 'none'] as const;
export type DamageRule = (typeof DAMAGE_RULES)[number];

/** Null for a miss, which a stalemate is too. */
export function damageOf(margin: number, bonus: number, rule: DamageRule): number | null {
  if (margin <= 0) return null;
  return { margin: Math.max(0, margin + bonus), fixed: Math.max(1, bonus), none: 0 }[rule];
}

/** The chance of each margin, from the chance of each value on both sides. Index 0 is a miss. */
export function marginOdds(attack: Float64Array, defence: Float64Array): Float64Array {
  const margins = new Float64Array(attack.length);
  attack.forEach((chance, value) => {
    defence.forEach((opposing, theirs) => {
      const margin = Math.max(0, value - theirs);
      margins[margin] = (margins[margin] ?? 0) + chance * opposing;
    });
  });
  return margins;
}

export function attackOdds(attack: DiceTest, defence: DiceTest): Float64Array {
  return marginOdds(testOdds(attack), testOdds(defence));
}
