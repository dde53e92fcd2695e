import { valueRange } from '../../../rules/dice/chances';
import type { Sides } from '../../../rules/dice/die';
import type { DiceTest } from '../../../rules/dice/pool';
import { resumeTest } from '../../../rules/dice/roll';
import { refuse, refuseLocally } from '../../model/refusal';
import { MOST_FACES } from './action';

/** The faces of real dice with more added. Refuses one that its die cannot show. */
export function addFaces(test: DiceTest, entered: readonly number[], more: readonly number[]): number[] {
  const faces = [...entered];
  for (const face of more) {
    const sides = nextDie(test, faces);
    if (!sides) refuse('spareFaces', { limit: faces.length });
    if (face < 1 || face > sides) refuse('noSuchFace', { sides, face });
    if (faces.push(face) > MOST_FACES) refuse('tooManyFaces', { limit: MOST_FACES });
  }
  return faces;
}

function nextDie(test: DiceTest, faces: readonly number[]): Sides | undefined {
  const progress = resumeTest(test, faces);
  return 'need' in progress ? progress.need.dice[progress.thrown]?.sides : undefined;
}

/** A run of digits is a face a digit, but for 10. Where a d12 could read it two ways, it is refused. */
function splitRun(test: DiceTest, entered: readonly number[], run: string): number[] {
  const pieces = run.match(/10|\d/g) ?? [];
  return pieces.reduce(
    (faces, piece, at) => {
      if (piece === '1' && /^[12]$/.test(pieces[at + 1] ?? '') && nextDie(test, faces) === 12)
        refuseLocally('A d12 can show 11 or 12, so put spaces between the faces.');
      return addFaces(test, faces, [Number(piece)]);
    },
    [...entered],
  );
}

/** Reads the next faces from "5 3 8", or from "538", since a phone's number pad may have no space. */
export function readFaces(test: DiceTest, entered: readonly number[], typed: string): number[] {
  const words = typed
    .normalize('NFKC')
    .split(/[\s,;.、。]+/)
    .filter(Boolean);
  const [first] = words;
  if (!first || !words.every((word) => /^\d+$/.test(word)))
    refuseLocally('Type the faces as whole numbers, such as 5 3 8.');
  const isRun = words.length === 1 && Number(first) > (nextDie(test, entered) ?? 0);
  return (isRun ? splitRun(test, entered, first) : addFaces(test, entered, words.map(Number))).slice(entered.length);
}

export function requireValue(test: DiceTest, value: number): void {
  const { lowest, highest } = valueRange(test);
  const most = Math.min(highest, MOST_FACES);
  if (value < lowest) refuse('valueTooLow', { limit: lowest });
  if (value > most) refuse('valueTooHigh', { limit: most });
}

/** The highest value without chained raises. A higher one is probably a typing slip, or the sum of the faces. */
export function highestLikelyValue(test: DiceTest): number {
  return valueRange({ ...test, chainRaises: false }).highest;
}
