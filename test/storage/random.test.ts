import { afterEach, expect, test, vi } from 'vitest';
import { SIDES } from '../../src/rules/dice/die';
import { rollTest } from '../../src/rules/dice/roll';
import { shuffled } from '../../src/rules/random';
import { createRandom } from '../../src/storage/random';
import { seeded } from '../seeded';

afterEach(() => vi.restoreAllMocks());

/** The app's source, with the system's random words replaced by `next`. */
function sourceOf(next) {
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => words.forEach((_, at) => (words[at] = next())));
  return createRandom();
}

/** Chi-squared, less its mean, in standard deviations. */
function unevenness(kinds, draw) {
  const each = 2000;
  const counts = new Map();
  for (let left = kinds * each; left > 0; left--) {
    const drawn = draw();
    counts.set(drawn, (counts.get(drawn) ?? 0) + 1);
  }
  expect(counts.size).toBe(kinds);
  const chi = [...counts.values()].reduce((total, count) => total + (count - each) ** 2 / each, 0);
  return (chi - (kinds - 1)) / Math.sqrt(2 * (kinds - 1));
}

test.each(SIDES)('every face of a d%i is equally likely', (die) => {
  const words = seeded(die);
  const random = sourceOf(() => words(2 ** 32));
  const one = { kind: 'excellency', die, rank: 1, inherent: 0, soft: 0, staticDice: [], chainRaises: true };
  expect(unevenness(die, () => rollTest(one, (sides) => random(sides) + 1).value)).toBeLessThan(4);
});

test('every order of a shuffle is equally likely', () => {
  const words = seeded(7);
  const random = sourceOf(() => words(2 ** 32));
  expect(unevenness(24, () => shuffled([1, 2, 3, 4], random).join())).toBeLessThan(4);
});

test('words that would favour low faces are thrown away', () => {
  const words = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
  const random = sourceOf(() => words.shift() ?? 0);
  expect(random(6)).toBe(5);
});
