import * as v from 'valibot';
import { sum } from '../../../rules/chance';
import { type Die, type Sides, SIDES } from '../../../rules/dice/die';
import { Count } from '../../model/primitives';

const offsetOf = (sides: Sides): number => sum(SIDES.filter((each) => each < sides));

/** How often each face came up: the d2's two faces, then the d4's four, and so on. */
const Tally = v.pipe(v.array(Count), v.length(sum(SIDES)));

export const Tallies = v.object({ app: Tally, real: Tally });
export type Tallies = v.InferOutput<typeof Tallies>;

export function emptyTallies(): Tallies {
  return { app: Array<number>(sum(SIDES)).fill(0), real: Array<number>(sum(SIDES)).fill(0) };
}

export function countFaces(tally: number[], dice: readonly Die[], by: 1 | -1 = 1): void {
  for (const { sides, faces } of dice) {
    for (const at of faces.map((face) => offsetOf(sides) + face - 1)) tally[at] = Math.max(0, (tally[at] ?? 0) + by);
  }
}

export function addTallies(a: Tallies, b: Tallies): Tallies {
  const added = (source: keyof Tallies): number[] => a[source].map((count, at) => count + (b[source][at] ?? 0));
  return { app: added('app'), real: added('real') };
}

export function faceCounts(tally: readonly number[], sides: Sides): number[] {
  return tally.slice(offsetOf(sides), offsetOf(sides) + sides);
}
