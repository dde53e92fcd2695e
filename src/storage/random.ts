import type { Random } from '../rules/random';

const RANGE = 2 ** 32;

/** A source of chance that draws on the system's secure one. */
export function createRandom(): Random {
  const words = new Uint32Array(1024);
  let used = words.length;
  return (bound) => {
    // Words past the last whole multiple of `bound` would favour the low results.
    const fair = RANGE - (RANGE % bound);
    for (;;) {
      if (used === words.length) {
        crypto.getRandomValues(words);
        used = 0;
      }
      const word = words[used++] ?? RANGE;
      if (word < fair) return word % bound;
    }
  };
}
