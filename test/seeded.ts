/** A repeatable stand-in for the app's random source (mulberry32). */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), 1 | state);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * bound);
  };
}

/** A seeded source whose dice show whatever is pushed to `faces` first. */
export function loaded(seed) {
  const chance = seeded(seed);
  const faces = [];
  return { faces, random: (bound) => (bound <= 12 && faces.length > 0 ? faces.shift() - 1 : chance(bound)) };
}
