import { sum } from '../../../rules/chance';
import { type Sides, SIDES } from '../../../rules/dice/die';
import { buildPool } from '../../../rules/dice/pool';
import { signed } from '../../log/phrases';
import { LIMITS } from '../../model/limits';
import { refuseLocally } from '../../model/refusal';
import type { Setup } from '../model/setup';

export function diceNotation(dice: readonly Sides[]): string {
  return [...new Set(dice)].map((sides) => `${dice.filter((each) => each === sides).length}d${sides}`).join(' + ');
}

export function poolText({ test }: Setup): string {
  const { dice, soft } = buildPool(test);
  return `${diceNotation(dice)}${soft === 0 ? '' : `, soft ${signed(soft)}`}`;
}

export function testName(setup: Setup): string {
  return setup.skill || poolText(setup);
}

/** German writes 3W6 for 3d6. */
const TERM = /[ +,、]*(\d*) ?[dw] ?(\d+)/giy;

/** Reads "3d6", "d8", "3W6", "3d6 + 2d8" or "3d6 2d8". */
export function parseDice(typed: string): Sides[] {
  const text = typed.normalize('NFKC').replace(/\s+/g, ' ').trim();
  if (text === '' || text.replace(TERM, '') !== '') refuseLocally('Type dice as 3d6, or 3d6 + 2d8.');
  const terms = [...text.matchAll(TERM)].map(([, count, die]) => {
    const sides =
      SIDES.find((each) => each === Number(die)) ?? refuseLocally('The dice are d2, d4, d6, d8, d10 and d12.');
    return { count: count ? Number(count) : 1, sides };
  });
  const size = sum(terms.map(({ count }) => count));
  if (size < 1 || size > LIMITS.pool) refuseLocally(`A pool holds from 1 to ${LIMITS.pool} dice.`);
  return terms.flatMap(({ count, sides }) => Array<Sides>(count).fill(sides));
}
