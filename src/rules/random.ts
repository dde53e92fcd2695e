/** Gives a whole number from 0 up to, but not including, `bound`, each equally likely. */
export type Random = (bound: number) => number;

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}

/** A source that gives the same numbers from the same seed (mulberry32). It is for forecasts and tests, never for play. */
export function seeded(seed: number): Random {
  const state = Int32Array.of(seed);
  return (bound) => {
    const next = (state[0] = ((state[0] ?? 0) + 0x6d2b79f5) | 0);
    let bits = Math.imul(next ^ (next >>> 15), 1 | next);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * bound);
  };
}
