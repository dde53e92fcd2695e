import type { Card } from './card';
import { LEVEL } from './ladder';

export const HOUSE_RULES = ['none', 'setbacks', 'addCard'] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];

export interface Terms {
  /** After any skill. It may be below 0, since it stops at 0 only after the house card. */
  difficulty: number;
  opposition: number | null;
  houseRule: HouseRule;
  tiesSucceed: boolean;
}

export interface Verdict {
  automatic: boolean;
  success: boolean;
  target?: number;
}

export function houseShift(houseRule: HouseRule, house: Card | null): number {
  if (!house || houseRule === 'none') return 0;
  if (houseRule === 'addCard') return house.value;
  return { positive: -LEVEL, neutral: 0, negative: LEVEL }[house.aura];
}

/** The number to beat, or null if the action is automatic. */
export function targetOf(terms: Terms, house: Card | null): number | null {
  const difficulty = Math.max(0, terms.difficulty + houseShift(terms.houseRule, house));
  return difficulty === 0 && terms.opposition === null ? null : difficulty + (terms.opposition ?? 0);
}

export function lowestWinningTotal(terms: Terms, target: number): number {
  return terms.tiesSucceed ? target : target + 1;
}

export function judgeTotal(total: number, terms: Terms, house: Card | null): Verdict {
  const target = targetOf(terms, house);
  if (target === null) return { automatic: true, success: true };
  return { automatic: false, success: total >= lowestWinningTotal(terms, target), target };
}
