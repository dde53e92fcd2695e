import { expect, test } from 'vitest';
import { valueSoFar } from '../../../src/ui/dice/story';
import { FLIGHT, startsOf } from '../../../src/ui/stage/beats';

const die = (faces, parent = null) => ({ sides: 8, origin: parent === null ? 'skill' : 'raise', faces, parent });
const counts = (side, beats) => Array.from({ length: beats + 1 }, (_, landed) => valueSoFar(side, landed));

test('the count follows the pool, a reroll and each wave of raises', () => {
  const dice = [die([8]), die([2, 5]), die([1]), die([8], 0), die([4], 3)];
  expect(counts({ dice, passes: [[1]], test: { kind: 'standard' } }, 4)).toEqual([null, 1, 2, 3, 4]);
});

test('the highest face of an Excellency test falls with a penalty', () => {
  expect(counts({ dice: [die([7, 2]), die([3])], passes: [[0]], test: { kind: 'excellency' } }, 2)).toEqual([
    null,
    7,
    3,
  ]);
});

test.each([2, 6, 7, 60])('%i beats overlap in order, and end within 700 ms', (beats) => {
  const starts = startsOf(beats);
  for (const gap of starts.slice(1).map((start, index) => start - starts[index])) {
    expect(gap).toBeGreaterThan(0);
    expect(gap).toBeLessThan(FLIGHT);
  }
  expect(Math.round(1000 * (starts.at(-1) + FLIGHT))).toBeLessThanOrEqual(700);
});
