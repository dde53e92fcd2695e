import { masked, type Span, split } from './mask';

/** A name with its number, such as `Hide jerkin +1d4 on Dodge (armour)`. */
export interface Term {
  text: string;
  start: number;
  name: string;
  /** In lower case and without spaces: `7b`, `-2`, `8/10`, `+1d4`. Empty if there is none. */
  value: string;
  /** Whether a minus sign touches the name, and so may be only a hyphen. */
  hyphened: boolean;
  /** What its brackets hold, split at commas. */
  hints: string[];
  /** The words after its number, outside brackets. */
  tail: string[];
  /** What follows "on". */
  on: string;
}

const DIE = String.raw`(?:\d+|(?<!\p{L}))[dDwW]\d+`;
const NUMBER = String.raw`\d+(?: ?(?:/|of) ?\d+|[a-zA-Z]| [A-DX](?! ?\d))?`;
const VALUE = String.raw`(?:\+ ?|-)?(?<!\d[.,]?)(?:${DIE}|${NUMBER})(?![\p{L}\d%'"]|[.,/]\d)`;
/** Of two numbers in a row, the first is part of the name. */
const LAST_VALUE = new RegExp(
  String.raw`(${VALUE})(?![ :=]*[+-]?[dD]?\d)( (?:soft|inherent)\b)?(?: ?\(_*\))*(?: (?:on|to) ([^(]+)(?: ?\(_*\))*)?`,
  'gu',
);
const JOINERS = /^[\s:=/\u2010-\u2015-]+|[\s:=.\u2010-\u2015-]+$/g;
/** Anything longer is prose. */
const LONGEST = 300_000;

function termOf(text: string, start: number, nameEnd: number, value: string, on: string): Term {
  const asides = [...masked(text).matchAll(/\(_*\)/g)];
  const hints = asides.flatMap(({ 0: aside, index }) =>
    split(text.slice(index + 1, index + aside.length - 1), /[,;]/g).map((hint) => hint.text),
  );
  const named = split(text.slice(0, nameEnd), /\(_*\)/g).map((part) => part.text);
  return {
    text: text.trim(),
    start,
    name: named.join(' ').replace(JOINERS, ''),
    value: value
      .toLowerCase()
      .replace('of', '/')
      .replace(/w(?=\d)/, 'd')
      .replaceAll(' ', ''),
    hyphened: value.startsWith('-') && /\S/.test(text.charAt(nameEnd - 1)),
    hints,
    tail: [],
    on,
  };
}

/** The whole text as one name, numbers and brackets included. */
export function wholeTerm({ text, start }: Pick<Span, 'text' | 'start'>): Term {
  return { text, start, name: text, value: '', hyphened: false, hints: [], tail: [], on: '' };
}

/** Cuts a run such as `Ag 7B Dx 8A` after each number. */
export function termsOf({ text, start }: Pick<Span, 'text' | 'start'>): Term[] {
  const mask = masked(text);
  if (text.length > LONGEST || /[\s:=./-]{40}|\d{40}/.test(mask)) return [wholeTerm({ text, start })];
  const terms: Term[] = [];
  let from = 0;
  for (const { 0: all, 1: value = '', 2: kind, 3: on = '', index } of mask.matchAll(LAST_VALUE)) {
    const onAt = index + all.lastIndexOf(on);
    const cut = text.slice(from, index + all.length);
    const term = termOf(cut, start + from, index - from, value, text.slice(onAt, onAt + on.length).trim());
    terms.push(kind ? { ...term, hints: [kind.trim(), ...term.hints] } : term);
    from = index + all.length;
  }
  const tail = text.slice(from);
  if (tail.replace(JOINERS, '')) terms.push(termOf(tail, start + from, tail.length, '', ''));
  const [first, second] = terms;
  // The number may come first: `9 Strength`, `+4 sword`.
  return terms.length === 2 && first?.name === '' && !isDie(first.value) && second?.value === ''
    ? [{ ...first, text, name: second.name, hints: [...first.hints, ...second.hints] }]
    : terms;
}

export const isDie = (value: string): boolean => /^1?d\d+$/.test(value);

/** Its value, or else the number in its brackets: `Keen Ears (7)`. */
export const figureOf = ({ value, hints }: Term): string =>
  value || (hints.find((hint) => /^[+-]?\d+$/.test(hint)) ?? '');
