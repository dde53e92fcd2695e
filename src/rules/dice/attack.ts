export const DAMAGE_RULES = ['margin', 'fixed', 'none'] as const;
export type DamageRule = (typeof DAMAGE_RULES)[number];

/** Null for a miss, which a stalemate is too. */
export function damageOf(margin: number, bonus: number, rule: DamageRule): number | null {
  if (margin <= 0) return null;
  return { margin: Math.max(0, margin + bonus), fixed: Math.max(1, bonus), none: 0 }[rule];
}
