import { valueOfDice } from '../../rules/dice/roll';
import { type ContestEntry, type Ranked, ranking } from '../../table/dice/model/contest';
import { answersIn, type Side } from '../../table/dice/model/entry';
import type { Entry } from '../../table/entry';

/** For each die, the beats on which it shows a new face: the pool lands on beat 0, then each pass, then each wave of raises. */
export function throwBeats({ dice, passes }: Side): number[][] {
  const beats: number[][] = [];
  dice.forEach(({ parent }, index) => {
    const rerolls = passes.flatMap((pass, at) => (pass.includes(index) ? at + 1 : []));
    beats.push(parent === null ? [0, ...rerolls] : [Math.max(passes.length, beats[parent]?.[0] ?? 0) + 1]);
  });
  return beats;
}

/** What the faces come to once this many beats have landed. Null before the first. */
export function valueSoFar(side: Side, landed: number): number | null {
  if (landed === 0) return null;
  if (side.dice.length === 0) return side.value;
  const beats = throwBeats(side);
  const dice = side.dice.map((die, index) => ({
    ...die,
    faces: die.faces.slice(0, beats[index]?.filter((beat) => beat < landed).length),
  }));
  return valueOfDice(dice, side.test.kind);
}

const MOST_STAGED = 4;

/** The highest of a contest's rolls. The log has the rest. */
export function stagedIn({ contestants }: ContestEntry): Ranked[] {
  return ranking(contestants).slice(0, MOST_STAGED);
}

export function beatsOf(entry: Entry, answerOnly: boolean): number {
  const sides =
    entry.kind === 'contest'
      ? stagedIn(entry).map(({ side }) => side)
      : entry.kind === 'roll'
        ? [answerOnly ? null : entry.side, ...answersIn(entry)]
        : [];
  return 1 + Math.max(0, ...sides.flatMap((side) => (side ? throwBeats(side).flat() : [])));
}
