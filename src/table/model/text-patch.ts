import * as v from 'valibot';
import { LIMITS } from './limits';
import { Count } from './primitives';

/** How much of the text on each side goes with a change, to find its place among other people's changes. */
const CONTEXT = 200;

const Part = v.pipe(
  v.string(),
  v.maxLength(2 * LIMITS.notes, `must be at most ${LIMITS.notes / 1000},000 characters long`),
);
const Context = v.pipe(v.string(), v.maxLength(CONTEXT));

/** One change, made at `at` in a text that was `length` long. */
export const TextPatch = v.object({
  at: Count,
  length: Count,
  before: Context,
  removed: Part,
  inserted: Part,
  after: Context,
});
export type TextPatch = v.InferOutput<typeof TextPatch>;

/** `text` takes the place of what was from `start` up to `end`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

const splitsPair = (text: string, at: number): boolean => /[\udc00-\udfff]/.test(text.charAt(at));

/** The shortest splice that turns one text into another, and halves no emoji. */
export function spliceBetween(old: string, next: string): Splice {
  const most = Math.min(old.length, next.length);
  let start = 0;
  while (start < most && old[start] === next[start]) start++;
  if (start > 0 && splitsPair(old, start)) start--;
  let tail = 0;
  while (tail < most - start && old[old.length - 1 - tail] === next[next.length - 1 - tail]) tail++;
  if (tail > 0 && splitsPair(old, old.length - tail)) tail--;
  const end = old.length - tail;
  const text = next.slice(start, next.length - tail);
  // Taking “cat ” from “cat car” looks the same as taking “t ca”, but only the first merges well.
  const piece = old.slice(start, end) + text;
  const back = (!text || start === end) && /\s(\S{1,40})$/.exec(piece)?.[1];
  if (!back || !old.endsWith(back, start)) return { start, end, text };
  return { start: start - back.length, end: end - back.length, text: text && back + text.slice(0, -back.length) };
}

export function patchBetween(old: string, next: string): TextPatch {
  const { start, end, text } = spliceBetween(old, next);
  return {
    at: start,
    length: old.length,
    before: old.slice(Math.max(0, start - CONTEXT), start),
    removed: old.slice(start, end),
    inserted: text,
    after: old.slice(end, end + CONTEXT),
  };
}

/** Two patches as one, if the second goes on where the first was made. */
export function joinPatches(first: TextPatch, second: TextPatch): TextPatch | null {
  const from = second.at - first.at;
  const to = from + second.removed.length;
  const typed = first.inserted.length;
  const follows =
    second.length === first.length - first.removed.length + typed &&
    (from < 0 || (first.before + first.inserted.slice(0, from)).endsWith(second.before));
  if (!follows || from > typed || to < 0) return null;
  const { at, before } = from < 0 ? second : first;
  return {
    at,
    length: first.length,
    before,
    removed: second.removed.slice(0, Math.max(0, -from)) + first.removed + second.removed.slice(typed - from),
    inserted: first.inserted.slice(0, Math.max(0, from)) + second.inserted + first.inserted.slice(to),
    after: to > typed ? second.after : first.after,
  };
}
