import { type Fact, factsOf, isFirm, itemsOf } from './facts';
import { masked } from './mask';
import { isSigned } from './runs';
import { wholeTerm } from './terms';
import type { Vocabulary } from './vocabulary';
import { rowNamed, SOUNDS_MARTIAL } from './words';

const SHORT_NAME = 60;

/** Whether a line with nothing firm in it could head a character. */
export function looksLikeName(text: string): boolean {
  const mask = masked(text);
  const [first] = itemsOf(text);
  if (!first || /: *\S/.test(mask) || first.text.length > SHORT_NAME) return false;
  return !/[.!?]$/.test(mask) || first.text.split(' ').length <= 3;
}

/** Whether a line starts as `Bandit d8` does: with a die after what is no attribute of this table's. */
export function hasLoneDie(words: Vocabulary, [first]: Fact[]): boolean {
  return first?.kind === 'score' && first.name !== '' && words.attribute(first.name) === undefined;
}

/** Where the name ends, on a line that starts with one. */
function nameEnd(words: Vocabulary, text: string, facts: Fact[]): number {
  const mask = masked(text);
  const [first] = facts;
  if (first && hasLoneDie(words, facts)) return mask.search(/\bd\d/i);
  const items = itemsOf(text);
  const plain = facts.every(({ kind, start }) => kind === 'unread' || (kind === 'unlabelled' && start === 0));
  const item = plain && text.length <= SHORT_NAME ? items.find(({ closer }) => closer !== ',') : items[0];
  const lastWord = first?.kind === 'unlabelled' && text.startsWith(first.name) ? / (\S+)$/.exec(first.name) : null;
  const skill = lastWord?.[1] ?? '';
  const isRow =
    (first && isSigned(first)) || SOUNDS_MARTIAL.test(skill) || rowNamed<{ name: string }>(words.starter.skills, skill);
  const ends = [
    facts.find(isFirm)?.start,
    item && item.start + item.text.length,
    /:| - /.exec(mask)?.index,
    isRow ? lastWord?.index : undefined,
  ];
  return Math.min(text.length, ...ends.filter((end) => end !== undefined));
}

/** Reads a line that starts with a character's name. Brackets stay in the name unless they hold a score. */
export function namedFacts(words: Vocabulary, text: string, facts: Fact[]): Fact[] {
  const { 1: before, 2: aside } = /^([^()]+)\(([^()]+)\)/.exec(text) ?? [];
  const inside = before && aside && !/[\d:]/.test(before) ? factsOf(words, aside, null, true) : [];
  const bracketed = before !== undefined && aside !== undefined && inside.some(isFirm);
  const end = bracketed ? before.length : nameEnd(words, text, facts);
  const name = text
    .slice(0, end)
    .trim()
    .replace(/ ?[,:=–—-]$/, '');
  const rest = text.slice(bracketed ? end + aside.length + 2 : end).replace(/^[\s.,;:|–—-]+/, '');
  return [
    { ...wholeTerm({ text: name, start: 0 }), kind: 'name' },
    ...(bracketed ? inside : []),
    ...factsOf(words, rest, null, true),
  ];
}
