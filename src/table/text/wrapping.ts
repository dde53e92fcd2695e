import { type Fact, factsOf, isFirm, itemsOf, startsWithLabel } from './facts';
import { NOTE, type PlainLine } from './markup';
import { masked } from './mask';
import { describes } from './runs';
import { figureOf, type Term, termsOf } from './terms';
import type { Vocabulary } from './vocabulary';
import { keyOf } from './words';

/** A longer line goes on only after a comma or inside brackets, which keeps the reading of a long text quick. */
const LONGEST_JOINED = 600;

const FIGURE = /^[+-]?\d*d?\d/;

interface Read extends PlainLine {
  facts: Fact[];
}

/** What the lines since the last gap have shown. */
interface Paragraph {
  scored: boolean;
  /** A label stood alone on its line, so its items may have a line each. */
  upright: boolean;
  skills: Set<string>;
}

const hasScore = (facts: Fact[]): boolean => facts.some(({ kind }) => kind === 'score');

/** Whether the punctuation shows that a line was cut short. */
function isUnfinished(line: PlainLine, next: PlainLine): boolean {
  const end = masked(line.text.slice(-LONGEST_JOINED));
  if (/\([^()]*$/.test(end) && /^[^()]*\)/.test(next.text)) return true;
  return !NOTE.test(line.text) && /[,;]$|\([^()]*$/.test(end) && !next.bullet && !/^[\p{L} ]{1,20}:/u.test(next.text);
}

/** Whether a line starts with more about the row above it, such as `ranged` or `on Dodge`. */
function saysMore(words: Vocabulary, seen: Paragraph, row: Fact, term: Term, below: string): boolean {
  const [word = ''] = term.name.split(' ');
  if (/d\d/.test(row.value) && /(?:damage|dmg)$/.test(term.name)) return true;
  if (!describes(words, word) && !seen.skills.has(keyOf(word)) && !/^(?:on|and)$/.test(word)) return false;
  return figureOf(term) || FIGURE.test(below) ? /^\p{Ll}+ \p{Lu}/u.test(term.name) : true;
}

/** Whether the words show that a line goes on in the next. `below` is the line after `next`. */
function runsOn(words: Vocabulary, seen: Paragraph, line: Read, next: Read, below: string): boolean {
  const [last, first] = [line.facts.at(-1), next.facts[0]];
  const items = itemsOf(next.text);
  const [term] = items[0] ? termsOf(items[0]) : [];
  if (!last || !first || !term || /[.!?]$/.test(line.text)) return false;
  if (last.kind === 'tier' || next.facts[1]?.kind === 'tier') return false;
  if (next.text.startsWith('(') || /\d (?:\S+ )?on(?: .* and)?$/.test(line.text)) return true;
  if (last.kind === 'label') return items.length > 1 && first.kind !== 'score';
  const hasData = line.facts.some(({ kind }) => kind !== 'unread');
  if (FIGURE.test(masked(next.text))) {
    // A number follows its name, unless it comes before one: `9 Strength`, `3 torches`.
    const leads = term.name !== '' && !hasData && (seen.upright || (first.kind === 'score' && !seen.scored));
    return /\p{L}{2}:?$/u.test(line.text) && !leads;
  }
  if (figureOf(last) || last.kind === 'hint') return last.kind !== 'score' && saysMore(words, seen, last, term, below);
  // Alone, `Armor +3` would be a whole row.
  if (isFirm(first))
    return /^armou?r [+-]/i.test(next.text) && (last.kind === 'powers' || /\d.*, \S+$/.test(line.text));
  if (line.text.endsWith(':')) return !hasScore(next.facts);
  const isLower = /^\p{Ll}/u.test(next.text);
  if (!hasData || last.kind === 'name')
    return isLower && !seen.upright && (seen.scored || itemsOf(line.text).length > 1 || next.text.includes(':'));
  if (isLower) return true;
  if (last.kind === 'notes' && seen.upright && !line.text.includes(',')) return false;
  const isName = hasScore(next.facts) ? last.kind !== 'unread' : items.length === 1 && hasScore(factsOf(words, below));
  const needsNoNumber =
    ['notes', 'concept', 'gear'].includes(last.kind) || (last.kind === 'skills' && words.table.game === 'cards');
  const isOwnRow = needsNoNumber && !/\d/.test(line.text) && (figureOf(term) !== '' || FIGURE.test(below));
  return !(seen.scored && isName) && !isOwnRow && !/^[^,\d]+:/.test(next.text);
}

const paragraphAt = ({ starter }: Vocabulary): Paragraph => ({
  scored: false,
  upright: false,
  skills: new Set(starter.skills.map(({ name }) => keyOf(name))),
});

/** Makes whole again the lines that a PDF or a mail program wrapped. */
export function* unwrapped(words: Vocabulary, [first, ...rest]: PlainLine[]): Generator<PlainLine> {
  if (!first) return;
  const read = (line: PlainLine): Read => ({
    ...line,
    facts: line.text.length > LONGEST_JOINED ? [] : factsOf(words, line.text),
  });
  let seen = paragraphAt(words);
  let line = read(first);
  for (const [index, plain] of rest.entries()) {
    seen.scored ||= hasScore(line.facts);
    for (const { kind, name } of line.facts)
      if (kind === 'skills' || kind === 'unlabelled') seen.skills.add(keyOf(name));
    // What looked like the number of a list's item may be a wrapped score, as in `Es` and then `4. Dmg +2`.
    const next = read({ ...plain, text: `${plain.marker} ${plain.text}`.trim() });
    const isLabelled = startsWithLabel(next.text) || next.facts[0]?.kind === 'label';
    const isItem = next.bullet && (!next.marker || line.bullet || seen.upright);
    const isApart = isItem || isLabelled || line.heading || next.heading || /[|\t]/.test(line.text + next.text);
    const below = rest[index + 1]?.text ?? '';
    if (
      !next.gap &&
      !NOTE.test(next.text) &&
      (isUnfinished(line, next) || (!isApart && runsOn(words, seen, line, next, below)))
    ) {
      line = read({ ...line, text: `${line.text} ${next.text}` });
      continue;
    }
    yield line;
    if (next.gap && line.facts.at(-1)?.kind !== 'label') seen = paragraphAt(words);
    if (isLabelled) seen.upright = next.facts.length === 1 && !/: ./.test(next.text);
    line = next.marker ? read(plain) : next;
  }
  yield line;
}
