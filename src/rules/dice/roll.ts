import { type Die, gradeFace, type Sides, standingFace, type TestKind } from './die';
import { buildPool, type DiceTest, mostPasses, type Pool, rerolledGrades } from './pool';

export interface Roll {
  dice: Die[];
  /** For each soft pass, the indexes of the dice that it rerolled, in the order picked. */
  passes: number[][];
  value: number;
}

/** The dice that must be thrown next, in order, and why. */
export interface Throw {
  why: 'pool' | 'penalty' | 'bonus' | 'raise';
  dice: Die[];
}

function pickRerolls(dice: Die[], pool: Pool, kind: TestKind): Die[] {
  const smallestFirst = dice.toSorted((a, b) => a.sides - b.sides);
  return rerolledGrades(pool).flatMap((grade) =>
    smallestFirst.filter((die) => gradeFace(die.sides, standingFace(die), kind) === grade),
  );
}

export function valueOfDice(dice: readonly Die[], kind: TestKind): number {
  if (kind === 'excellency') return Math.max(...dice.map(standingFace));
  return dice.filter((die) => gradeFace(die.sides, standingFace(die), kind) !== 'failure').length;
}

/** Steps 3 to 8 of a test. Whoever drives it gives each die of a yielded throw its next face. */
function* resolve(test: DiceTest): Generator<Throw, Roll> {
  const pool = buildPool(test);
  const dice = pool.dice.map((sides, index): Die => ({
    sides,
    origin: index < pool.skillDice ? 'skill' : 'static',
    faces: [],
    parent: null,
  }));
  yield { why: 'pool', dice };

  const passes: number[][] = [];
  let points = Math.abs(pool.soft);
  while (points > 0 && passes.length < mostPasses(pool)) {
    const picked = pickRerolls(dice, pool, test.kind).slice(0, points);
    if (picked.length === 0) break;
    yield { why: pool.soft < 0 ? 'penalty' : 'bonus', dice: picked };
    passes.push(picked.map((die) => dice.indexOf(die)));
    points -= picked.length;
  }

  let wave = dice;
  do {
    wave = wave
      .filter((die) => gradeFace(die.sides, standingFace(die), test.kind) === 'raise')
      .map((die): Die => ({ sides: die.sides, origin: 'raise', faces: [], parent: dice.indexOf(die) }));
    if (wave.length > 0) yield { why: 'raise', dice: wave };
    dice.push(...wave);
  } while (wave.length > 0 && test.chainRaises);

  return { dice, passes, value: valueOfDice(dice, test.kind) };
}

export function rollTest(test: DiceTest, roll: (sides: Sides) => number): Roll {
  const steps = resolve(test);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    for (const die of step.value.dice) die.faces.push(roll(die.sides));
  }
}

export type Progress = { roll: Roll } | { need: Throw; thrown: number };

/** Replays the faces so far. Short of the result, it says which throw is under way and how many of its dice are in. */
export function resumeTest(test: DiceTest, faces: readonly number[]): Progress {
  const steps = resolve(test);
  let used = 0;
  for (;;) {
    const step = steps.next();
    if (step.done) return { roll: step.value };
    for (const [thrown, die] of step.value.dice.entries()) {
      const face = faces[used++];
      if (face === undefined) return { need: step.value, thrown };
      die.faces.push(face);
    }
  }
}
