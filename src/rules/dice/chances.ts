import { sum, uncertain } from '../chance';
import { LOWEST_SUCCESS } from './die';
import { buildPool, type DiceTest } from './pool';
import { judgeOpposed } from './verdict';

export interface ValueRange {
  lowest: number;
  highest: number;
}

/** A test's odds, with the values that can happen at all: rounding cannot tell tiny from none. */
export interface Spread extends ValueRange {
  odds: Float64Array;
}

export function valueRange(test: DiceTest): ValueRange {
  const { dice } = buildPool(test);
  if (test.kind === 'excellency') return { lowest: 1, highest: Math.max(...dice) };
  const able = dice.filter((sides) => sides >= LOWEST_SUCCESS).length;
  return { lowest: 0, highest: able > 0 && test.chainRaises ? Infinity : 2 * able };
}

export function chanceToMeet({ odds, lowest, highest }: Spread, difficulty: number): number {
  if (difficulty <= lowest) return 1;
  return difficulty > highest ? 0 : uncertain(sum(odds.subarray(difficulty)));
}

export function opposedChances(own: Spread, other: Spread): Record<ReturnType<typeof judgeOpposed>, number> {
  const chances = { success: 0, stalemate: 0, failure: 0 };
  own.odds.forEach((chance, value) => {
    other.odds.forEach((opposing, theirs) => (chances[judgeOpposed(value, theirs)] += chance * opposing));
  });
  const canWin = own.highest > other.lowest;
  const canLose = other.highest > own.lowest;
  return {
    success: canWin ? uncertain(chances.success) : 0,
    stalemate: canWin || canLose ? uncertain(chances.stalemate) : 1,
    failure: canLose ? uncertain(chances.failure) : 0,
  };
}
