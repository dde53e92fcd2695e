import { sum } from '../chance';
import type { Grade, Sides } from './die';
import { buildPool, type DiceTest, mostPasses, rerolledGrades } from './pool';
import { freshWeights, type ValueOdds, valueOdds, type Weights } from './value-odds';

/** One way for a die to end: the soft points that it took, and the grade that it is left with. */
interface Fate {
  points: number;
  weights: Weights;
}

/** Value odds by soft points spent so far. A row is missing while nothing can reach it. */
type Rows = (Float64Array | undefined)[];

interface Sweep {
  dice: { sides: Sides; fresh: Weights }[];
  points: number;
  grades: readonly Grade[];
  odds: ValueOdds;
}

function scaled(fresh: Weights, factor: number, without: readonly Grade[]): Weights {
  const weights = { failure: fresh.failure * factor, success: fresh.success * factor, raise: fresh.raise * factor };
  for (const grade of without) weights[grade] = 0;
  return weights;
}

/** A die's fates after `passes` whole passes and a last one that reaches only the grades in `reached`. */
function fatesOf(fresh: Weights, grades: readonly Grade[], passes: number, reached: readonly Grade[]): Fate[] {
  const qualifies = sum(grades.map((grade) => fresh[grade]));
  const fates: Fate[] = [];
  for (let points = 0; points <= passes; points++) {
    fates.push({ points, weights: scaled(fresh, qualifies ** points, points < passes ? grades : reached) });
  }
  const rerolled = qualifies ** passes * sum(reached.map((grade) => fresh[grade]));
  return [...fates, { points: passes + 1, weights: scaled(fresh, rerolled, []) }];
}

function addDie(sweep: Sweep, die: Sweep['dice'][number], fates: Fate[], from: Rows, into: Rows = []): Rows {
  for (const { points, weights } of fates) {
    if (weights.failure + weights.success + weights.raise === 0) continue;
    for (let spent = 0; spent < from.length && spent + points <= sweep.points; spent++) {
      const source = from[spent];
      if (!source) continue;
      const target = (into[spent + points] ??= new Float64Array(source.length));
      sweep.odds.addDie(target, source, die.sides, weights, die.fresh);
    }
  }
  return into;
}

/** The cases in which the last point goes, after `passes` whole passes, to some die of the grade at `turn`. */
function allSpent(sweep: Sweep, passes: number, turn: number): Float64Array | undefined {
  const { grades } = sweep;
  let beforeLast: Rows = [sweep.odds.none];
  let afterLast: Rows = [];
  for (const die of sweep.dice) {
    const takesLast = fatesOf(die.fresh, grades, passes, grades.slice(turn, turn + 1)).slice(-1);
    afterLast = addDie(sweep, die, fatesOf(die.fresh, grades, passes, grades.slice(0, turn)), afterLast);
    addDie(sweep, die, takesLast, beforeLast, afterLast);
    beforeLast = addDie(sweep, die, fatesOf(die.fresh, grades, passes, grades.slice(0, turn + 1)), beforeLast);
  }
  return afterLast[sweep.points];
}

/** Value odds by points spent, when every die that qualifies in any of `passes` passes is rerolled. */
function allRerolled(sweep: Sweep, passes: number): Rows {
  return sweep.dice.reduce<Rows>(
    (rows, die) => {
      const fates =
        passes > 0 ? fatesOf(die.fresh, sweep.grades, passes - 1, sweep.grades) : [{ points: 0, weights: die.fresh }];
      return addDie(sweep, die, fates, rows);
    },
    [sweep.odds.none],
  );
}

/**
 * The chance of each value. Soft points tie the dice together, but once it is fixed which die takes the last point,
 * in which pass and at which grade, the dice are independent, and one sweep in picking order sums over that die.
 */
export function testOdds(test: DiceTest): Float64Array {
  const pool = buildPool(test);
  const sweep: Sweep = {
    dice: pool.dice.toSorted((a, b) => a - b).map((sides) => ({ sides, fresh: freshWeights(sides, test.kind) })),
    points: Math.abs(pool.soft),
    grades: rerolledGrades(pool),
    odds: valueOdds(test, pool.dice),
  };
  const passes = pool.soft === 0 ? 0 : mostPasses(pool);
  const cases = allRerolled(sweep, passes).slice(0, Math.max(1, sweep.points));
  for (let pass = 0; pass < passes; pass++) cases.push(...sweep.grades.map((_, turn) => allSpent(sweep, pass, turn)));

  const total = new Float64Array(sweep.odds.none.length);
  for (const odds of cases) odds?.forEach((chance, value) => (total[value] = (total[value] ?? 0) + chance));
  return sweep.odds.toChances(total);
}
