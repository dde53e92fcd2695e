import { seeded } from '../src/rules/random';

export { seeded };

/** A seeded source whose dice show whatever is pushed to `faces` first. */
export function loaded(seed) {
  const chance = seeded(seed);
  const faces = [];
  return { faces, random: (bound) => (bound <= 12 && faces.length > 0 ? faces.shift() - 1 : chance(bound)) };
}
