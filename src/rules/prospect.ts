import { sum, uncertain } from './chance';

/** What an attack on one target may come to, before it is made. */
export interface Prospect {
  hit: number;
  /** On average, with a miss as 0. */
  damage: number;
  drop: number;
}

/** One way for an attack to end. A miss has no damage. */
export interface Ending {
  chance: number;
  damage: number | null;
}

/** `dropsAt` is the least damage that takes the target down. A chance is 0 or 1 only if no ending says otherwise. */
export function prospectOf(endings: readonly Ending[], dropsAt: number): Prospect {
  const possible = endings.filter(({ chance }) => chance > 0);
  function chanceOf(least: number): number {
    const some = possible.filter(({ damage }) => damage !== null && damage >= least);
    if (some.length === 0) return 0;
    return some.length === possible.length ? 1 : uncertain(sum(some.map(({ chance }) => chance)));
  }
  return {
    hit: chanceOf(0),
    damage: sum(possible.map(({ chance, damage }) => chance * (damage ?? 0))),
    drop: chanceOf(dropsAt),
  };
}
