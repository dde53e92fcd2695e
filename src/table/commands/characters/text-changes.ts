import { diffIndices } from 'node-diff3';
import { type Splice, spliceBetween } from '../../model/text-patch';

/** Lines, then words. Scripts without spaces, and emoji, count a character as a word. */
const GRAINS = [/[^\n]+\n*|\n+/g, /[^\s\u2e80-\u{10ffff}]+\s*|[^]\s*/gu];
/** A comparison slows with the product of the two counts of pieces. Past this, a passage counts as rewritten. */
const MOST_PAIRS = 250_000;
const LONGEST_WORD = 40;

const lengthOf = (pieces: string[], count: number): number => pieces.slice(0, count).join('').length;

/** What was changed between two texts, in order. */
export function changesBetween(old: string, next: string, [grain, ...finer]: RegExp[] = GRAINS): Splice[] {
  const whole = spliceBetween(old, next);
  const gone = old.slice(whole.start, whole.end);
  if (gone === whole.text) return [];
  if (!grain || !gone || !whole.text) return [whole];
  const within = (offset: number, from: string, to: string): Splice[] =>
    changesBetween(from, to, finer).map(({ start, end, text }) => ({ start: start + offset, end: end + offset, text }));

  // Two insertions, one on each side of a passage, may both lie within one word.
  const kept = whole.text.indexOf(gone);
  if (kept >= 0)
    return [
      { start: whole.start, end: whole.start, text: whole.text.slice(0, kept) },
      { start: whole.end, end: whole.end, text: whole.text.slice(kept + gone.length) },
    ];

  // Half a word at either end would match nothing.
  const lead = /\S*$/.exec(old.slice(Math.max(0, whole.start - LONGEST_WORD), whole.start))?.[0] ?? '';
  const trail = /^\S*\s*/.exec(old.slice(whole.end, whole.end + LONGEST_WORD))?.[0] ?? '';
  const pieces = (lead + gone + trail).match(grain) ?? [];
  const nextPieces = (lead + whole.text + trail).match(grain) ?? [];
  if (pieces.length * nextPieces.length > MOST_PAIRS) return within(whole.start, gone, whole.text);
  return diffIndices(pieces, nextPieces).flatMap(({ buffer1, buffer1Content, buffer2Content }) =>
    within(whole.start - lead.length + lengthOf(pieces, buffer1[0]), buffer1Content.join(''), buffer2Content.join('')),
  );
}
