import { refuse } from '../../model/refusal';
import type { Splice, TextPatch } from '../../model/text-patch';
import { changesBetween } from './text-changes';

/** The length of the pieces that a passage is looked for by. */
const ANCHOR = 24;
const ANCHORS_TRIED = 20;
const IN_WORD = /[^\s\u2e80-\uffff]/;

/** Where `piece` is, nearest to one of the expected places; -1 if it is nowhere. */
function nearest(text: string, piece: string, expected: number[]): number {
  const distance = (at: number): number => Math.min(...expected.map((place) => Math.abs(at - place)));
  const found = expected.flatMap((place) => [text.lastIndexOf(piece, place), text.indexOf(piece, place)]);
  return found.filter((at) => at >= 0).sort((a, b) => distance(a) - distance(b))[0] ?? -1;
}

/** The part of `text` that the patch's passage has become. */
function locate(text: string, passage: string, { at, before, length }: TextPatch): [from: number, to: number] {
  const start = at - before.length;
  const opens = start === 0;
  const closes = start + passage.length === length;
  const grown = text.length - length;
  const intact = opens || closes ? -1 : nearest(text, passage, [start, start + grown]);
  if (intact >= 0) return [intact, intact + passage.length];

  /** Where the passage would start, going by the first piece that is still there. */
  function startBy(offsetOf: (tried: number) => number, expected: number[]): number | undefined {
    for (let tried = 0; tried < Math.min(ANCHORS_TRIED, Math.floor(passage.length / ANCHOR)); tried++) {
      const offset = offsetOf(tried);
      const found = nearest(
        text,
        passage.slice(offset, offset + ANCHOR),
        expected.map((place) => place + offset),
      );
      if (found >= 0) return found - offset;
    }
    return undefined;
  }
  const byHead = opens ? 0 : startBy((tried) => tried * ANCHOR, [start, start + grown]);
  const byTail = closes
    ? text.length - passage.length
    : startBy(
        (tried) => passage.length - (tried + 1) * ANCHOR,
        byHead === undefined ? [start, start + grown] : [byHead],
      );
  const from = Math.min(text.length, Math.max(0, byHead ?? byTail ?? at));
  const to = (byTail ?? byHead ?? -Infinity) + passage.length;
  return [from, Math.max(from, to)];
}

function toWholeWords(passage: string, splice: Splice, least: number, most: number): Splice {
  let { start, end } = splice;
  while (start > least && IN_WORD.test(passage.charAt(start - 1))) start--;
  while (end < most && IN_WORD.test(passage.charAt(end))) end++;
  return { start, end, text: passage.slice(start, splice.start) + splice.text + passage.slice(splice.end, end) };
}

type Author = 'me' | 'them' | 'neither';

/**
 * The passage with both sides' changes. What either removed is gone, and what either wrote is there. A line break parts
 * their text from mine where the two meet.
 */
function merge(passage: string, own: Splice, others: Splice[]): string {
  const clashes = ({ start, end, text }: Splice): boolean =>
    text !== '' && Math.max(start, own.start) < Math.min(end, own.end);
  // Two rewrites of a word are both kept whole, since their letters mixed would be neither.
  const clash = others.some(clashes);
  const mine = clash && own.text ? toWholeWords(passage, own, 0, passage.length) : own;
  const untouched = (from: number, to: number): string =>
    passage.slice(from, Math.min(to, mine.start)) + passage.slice(Math.max(from, mine.end), to);

  let merged = '';
  let lastAuthor: Author = 'neither';
  function write(text: string, author: Author): void {
    if (!text) return;
    const meets = author !== lastAuthor && author !== 'neither' && lastAuthor !== 'neither';
    merged += meets && !merged.endsWith('\n') && !text.startsWith('\n') ? `\n${text}` : text;
    lastAuthor = author;
  }

  let done = 0;
  let waiting = mine.text;
  /** Writes the passage up to a place. `yields` holds my text back if it belongs at that very place. */
  function reach(place: number, yields: boolean): void {
    if (waiting && (yields ? mine.start < place : mine.start <= place)) {
      write(untouched(done, mine.start), 'neither');
      write(waiting, 'me');
      done = Math.max(done, mine.start);
      waiting = '';
    }
    write(untouched(done, place), 'neither');
  }
  others.forEach((other, index) => {
    const theirs = clashes(other)
      ? toWholeWords(passage, other, done, others[index + 1]?.start ?? passage.length)
      : other;
    if (clashes(other) && theirs.text === waiting) waiting = '';
    // Whole lines that they put above mine stay above it.
    reach(theirs.start, theirs.text.endsWith('\n') && !theirs.text.startsWith('\n'));
    write(theirs.text, 'them');
    done = theirs.end;
  });
  reach(passage.length, false);
  return merged;
}

/** The patched text, or null if others have changed it since the patch was made. */
function applyExactly(text: string, { at, length, before, removed, inserted, after }: TextPatch): string | null {
  const isUnchanged = text.length === length && text.startsWith(before + removed + after, at - before.length);
  return isUnchanged ? text.slice(0, at) + inserted + text.slice(at + removed.length) : null;
}

/** Patches a name or another single line. Two versions of one cannot be merged, so the first to arrive stands. */
export function patchLine(line: string, patch: TextPatch): string {
  const meant = patch.before + patch.inserted + patch.after;
  return applyExactly(line, patch) ?? (meant === line ? line : refuse('changedElsewhere', { meant, stands: line }));
}

/** Patches notes that others may have changed since: a three-way merge of the passage around the change. */
export function patchNotes(text: string, patch: TextPatch): string {
  const exact = applyExactly(text, patch);
  if (exact !== null) return exact;
  const { before, removed, inserted, after } = patch;
  const passage = before + removed + after;
  const [from, to] = locate(text, passage, patch);
  const own = { start: before.length, end: before.length + removed.length, text: inserted };
  return text.slice(0, from) + merge(passage, own, changesBetween(passage, text.slice(from, to))) + text.slice(to);
}
