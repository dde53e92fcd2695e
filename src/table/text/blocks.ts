import { type Draft, placed, requireFew } from './draft';
import { type Fact, factsOf, isAboutRow, isFirm } from './facts';
import { type PlainLine, plainLines } from './markup';
import { hasLoneDie, looksLikeName, namedFacts } from './name-line';
import { withoutTables } from './small-tables';
import { wholeTerm } from './terms';
import type { Vocabulary } from './vocabulary';
import { LISTS, type RowList } from './words';
import { unwrapped } from './wrapping';

interface Line extends PlainLine {
  facts: Fact[];
}

const scoresIn = ({ facts }: Line): number => facts.filter(isScoring).length;
const isScoring = ({ kind, name }: Fact): boolean => kind === 'score' || (kind === 'label' && name === 'attributes');
const hasData = ({ facts }: Line): boolean => facts.some(isFirm);
const isLed = ({ facts: [first] }: Line): boolean => first !== undefined && !isFirm(first);

/** A label alone on its line opens a list, which runs to a gap, a label, a score or the end of its bullets. */
function readLines(words: Vocabulary, text: string): Line[] {
  let open: RowList | null = null;
  let listed: RowList | null = null;
  let previous: Line | undefined;
  const times = new Map<string, number>();
  return Array.from(unwrapped(words, withoutTables(words, plainLines(text))), (line) => {
    const begun = previous?.facts.at(-1)?.kind !== 'label';
    // A list also goes on past what is said of one of its rows, such as `Stunts:`.
    const isAside = isAboutRow(line.text);
    if (isAside) open = listed;
    else if (line.heading || (begun && (line.gap || (previous?.bullet && !line.bullet)))) open = null;
    const facts = factsOf(words, line.text, open);
    // A character gives a score once, or twice if prose repeats it. So far too many are refused before the rest is read.
    const score = facts.find(({ kind }) => kind === 'score')?.name;
    if (score) requireFew((times.set(score, (times.get(score) ?? 0) + 1).get(score) ?? 0) / 2);
    const last = facts.at(-1);
    if (last?.kind === 'label' && !/none$/i.test(last.text)) open = LISTS.get(last.name) ?? null;
    else if (last?.kind !== open && !line.text.split(/[,;.] /).some(isAboutRow)) open = null;
    if (!isAside) listed = LISTS.get(last?.kind ?? '') ?? open;
    return (previous = { ...line, facts });
  });
}

/** Of the lines of text before a character's scores, the one that names them. */
function nameAmong(run: Line[], atStart: boolean): Line | undefined {
  const likely = run.filter(({ text }) => looksLikeName(text));
  return (
    likely.findLast(({ heading }) => heading) ??
    likely.findLast(({ gap }) => gap) ??
    (atStart ? (likely[0] ?? run[0]) : likely.at(-1))
  );
}

/** The lines that start a character. */
function startsIn(words: Vocabulary, lines: Line[]): Set<Line> {
  const starts = new Set<Line>();
  let run: Line[] = [];
  let given = new Set<string>();
  let oneLiner = false;
  for (const [index, line] of lines.entries()) {
    if (!hasData(line)) {
      run.push(line);
      continue;
    }
    const atStart = starts.size === 0;
    const apart: boolean = line.gap || oneLiner || index === 0;
    const scores = line.facts.filter(({ kind }) => kind === 'score').map(({ name }) => words.attribute(name) ?? name);
    const loneDie =
      hasLoneDie(words, line.facts) &&
      scores.length === 1 &&
      (index === 0 || (apart && (oneLiner || line.facts.length > 1)));
    const tiered = line.facts[1]?.kind === 'tier';
    const led = isLed(line) && (tiered || scores.length > 1 || (apart && scores.length > 0) || index === 0);
    const above = run.length > 0 ? nameAmong(run, atStart) : undefined;
    const ownName =
      led && (!above || line.gap || /^[^.,\d]+:/.test(line.text) || !(above.gap || above.heading || atStart));
    let start: Line | undefined;
    if (line.facts[0]?.kind === 'name' || loneDie || ownName) start = line;
    else if (above && atStart) start = above;
    else if (above && given.size > 0) {
      const ahead = lines.slice(index, index + 12);
      const end = ahead.findIndex(
        (each, at) => at > 0 && (each.facts[0]?.kind === 'name' || (isLed(each) && (each.gap || scoresIn(each) > 0))),
      );
      const coming = ahead.slice(0, end < 0 ? undefined : end);
      const marked = above.gap || above.heading;
      if (marked ? coming.some((each) => scoresIn(each) > 0) : scores.some((id) => given.has(id))) start = above;
    }
    if (start) {
      starts.add(start);
      requireFew(starts.size);
      given = new Set();
    }
    for (const id of scores) given.add(id);
    if (scoresIn(line) > 0) given.add('');
    oneLiner = start === line && line.facts[0]?.kind !== 'name';
    run = [];
  }
  if (starts.size === 0 && run[0] === lines[0] && lines[0]) starts.add(lines[0]);
  return starts;
}

/** Splits stat blocks into characters. Text above the first name goes with the first character. */
export function blockDrafts(words: Vocabulary, text: string): Draft[] {
  const lines = readLines(words, text);
  const starts = startsIn(words, lines);
  const drafts: Draft[] = [];
  let named = false;
  for (const line of lines) {
    const place = `Line ${line.number}`;
    const start = starts.has(line);
    const scored = drafts.length === 1 && !named && line.facts[0]?.kind !== 'name' && drafts[0]?.facts.some(isScoring);
    if (drafts.length === 0 || (start && (named || scored))) drafts.push({ place, facts: [] });
    named ||= start;
    // One number at the end of a sentence is no score: `When enraged, Ph 9.`
    const aside = line.facts[0]?.kind === 'unread' && line.facts.length === 2 && scoresIn(line) === 1;
    let { facts } = line;
    if (start && facts[0]?.kind !== 'name') facts = namedFacts(words, line.text, facts);
    else if (aside) facts = [{ ...wholeTerm({ text: line.text, start: 0 }), kind: 'unread' }];
    for (const fact of placed(place, facts)) drafts.at(-1)?.facts.push(fact);
  }
  return drafts;
}
