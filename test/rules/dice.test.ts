import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attackOdds } from '../../src/rules/dice/attack-odds';
import { chanceToMeet, opposedChances, valueRange } from '../../src/rules/dice/chances';
import { SIDES } from '../../src/rules/dice/die';
import { testOdds } from '../../src/rules/dice/odds';
import { resumeTest, rollTest } from '../../src/rules/dice/roll';
import odds from '../fixtures/vectors/dice-odds.json';
import rolls from '../fixtures/vectors/dice-rolls.json';
import { seeded } from '../seeded';

const plain = { kind: 'standard', die: 8, rank: 1, inherent: 0, soft: 0, staticDice: [], chainRaises: true };
const spread = (changes) => ({ ...valueRange({ ...plain, ...changes }), odds: testOdds({ ...plain, ...changes }) });
const tests = ({ sides = SIDES, rank, soft, extra }) =>
  fc.record({
    kind: fc.constantFrom('standard', 'excellency'),
    die: fc.constantFrom(...sides),
    rank: fc.integer({ min: 1, max: rank }),
    inherent: fc.integer({ min: -1, max: 0 }),
    soft: fc.integer({ min: -soft, max: soft }),
    staticDice: fc.array(fc.constantFrom(...sides), { maxLength: extra }),
    chainRaises: fc.boolean(),
  });

describe('rolling', () => {
  test.each(rolls.map((each, index) => [each.name ?? `case ${index}`, each]))('%s', (_, each) => {
    const left = [...each.dice];
    const { value } = rollTest(each.test, (sides) => {
      const [die, face] = left.shift().split(':');
      expect(`d${sides}`).toBe(die);
      return Number(face);
    });
    expect({ value, left }).toEqual({ value: each.value, left: [] });
  });

  test('an extra die that shows 1 does not count', () => {
    expect(resumeTest(plain, [8, 1]).roll.value).toBe(1);
  });

  test('a raise that is rerolled away adds no die', () => {
    expect(resumeTest({ ...plain, soft: -1 }, [8, 2]).roll).toEqual({
      dice: [{ sides: 8, origin: 'skill', faces: [8, 2], parent: null }],
      passes: [[0]],
      value: 0,
    });
  });

  test('the value can be recounted from the faces shown, and real dice give the same roll', () => {
    fc.assert(
      fc.property(tests({ rank: 30, soft: 19, extra: 6 }), fc.integer(), (each, seed) => {
        const random = seeded(seed);
        const thrown = [];
        const roll = rollTest(each, (sides) => thrown[thrown.push(random(sides) + 1) - 1]);
        const shown = roll.dice.map((die) => die.faces.at(-1));
        expect(roll.value).toBe(
          each.kind === 'standard' ? shown.filter((face) => face >= 4).length : Math.max(...shown),
        );
        for (const die of roll.dice.filter(({ origin }) => origin === 'raise')) {
          expect(shown[die.parent]).toBe(die.sides);
          expect(die.faces).toHaveLength(1);
        }
        expect(resumeTest(each, thrown)).toEqual({ roll });
        expect(resumeTest(each, thrown.slice(0, -1))).toHaveProperty('need');
      }),
    );
  });
});

function enumerate(each, faces = [], chance = 1, chances = []) {
  const step = resumeTest(each, faces);
  if (step.roll) chances[step.roll.value] = (chances[step.roll.value] ?? 0) + chance;
  else {
    const { sides } = step.need.dice[step.thrown];
    for (let face = 1; face <= sides; face++) enumerate(each, [...faces, face], chance / sides, chances);
  }
  return chances;
}

function expectOdds(actual, expected) {
  for (let value = 0; value < Math.max(actual.length, expected.length); value++) {
    expect(Math.abs((actual[value] ?? 0) - (expected[value] ?? 0))).toBeLessThan(1e-9);
  }
}

describe('odds', () => {
  test.each(odds.map((each, index) => [index, each]))('case %i', (_, each) => {
    expectOdds(testOdds(each.test), each.odds);
  });

  test('agree with enumeration through the resolver', () => {
    fc.assert(
      fc.property(tests({ sides: [2, 4, 6], rank: 2, soft: 3, extra: 1 }), (each) => {
        const finite = { ...each, chainRaises: false };
        expectOdds(testOdds(finite), enumerate(finite));
      }),
      { numRuns: 60 },
    );
  });

  test('of each margin of an attack agree with enumeration', () => {
    const small = tests({ sides: [2, 4, 6], rank: 2, soft: 2, extra: 1 }).map((each) => ({
      ...each,
      chainRaises: false,
    }));
    fc.assert(
      fc.property(small, small, (attack, other) => {
        const defence = { ...other, kind: attack.kind };
        const [theirs, margins] = [enumerate(defence), []];
        enumerate(attack).forEach((chance, value) =>
          theirs.forEach((opposing, against) => {
            const margin = Math.max(0, value - against);
            margins[margin] = (margins[margin] ?? 0) + chance * opposing;
          }),
        );
        expectOdds(attackOdds(attack, defence), margins);
      }),
      { numRuns: 30 },
    );
  });

  test('sum to 1 up to the limits', () => {
    fc.assert(
      fc.property(tests({ rank: 80, soft: 19, extra: 20 }), (each) => {
        expect(testOdds(each).reduce((a, b) => a + b)).toBeCloseTo(1, 11);
      }),
      { numRuns: 40, examples: [[{ ...plain, die: 4, soft: 20 }], [{ ...plain, die: 6, rank: 19, soft: 20 }]] },
    );
  });

  test('are 0 or 1 only where that is so', () => {
    expect(chanceToMeet(spread({}), 200)).toBeGreaterThan(0);
    expect(chanceToMeet(spread({ die: 12, rank: 100 }), 1)).toBeLessThan(1);
    expect(chanceToMeet(spread({ chainRaises: false }), 3)).toBe(0);
    expect(chanceToMeet(spread({ die: 2 }), 1)).toBe(0);
    expect(chanceToMeet(spread({ kind: 'excellency' }), 1)).toBe(1);
    expect(opposedChances(spread({ die: 2 }), spread({ die: 2 }))).toEqual({ success: 0, stalemate: 1, failure: 0 });
  });

  test('of an opposed test', () => {
    const chances = opposedChances(spread({ kind: 'excellency', die: 6 }), spread({ kind: 'excellency', die: 4 }));
    expectOdds([chances.success, chances.stalemate, chances.failure], [14 / 24, 4 / 24, 6 / 24]);
  });
});
