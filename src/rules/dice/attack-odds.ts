import { testOdds } from './odds';
import type { DiceTest } from './pool';

/** The chance of each margin, from the chance of each value on both sides. Index 0 is a miss. */
export function marginOdds(attack: Float64Array, defence: Float64Array): Float64Array {
  const margins = new Float64Array(attack.length);
  attack.forEach((chance, value) => {
    defence.forEach((opposing, theirs) => {
      const margin = Math.max(0, value - theirs);
      margins[margin] = (margins[margin] ?? 0) + chance * opposing;
    });
  });
  return margins;
}

export function attackOdds(attack: DiceTest, defence: DiceTest): Float64Array {
  return marginOdds(testOdds(attack), testOdds(defence));
}
