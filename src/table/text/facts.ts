import { LIMITS } from '../model/limits';
import { refuseLocally } from '../model/refusal';
import { NOTE } from './markup';
import { masked, type Span, split } from './mask';
import { isSigned, runOf } from './runs';
import { figureOf, isDie, type Term, termsOf, wholeTerm } from './terms';
import { isScore, isStat, type Vocabulary } from './vocabulary';
import { ASIDES, FIELDS, HINTS, keyOf, LISTS, type RowList, SOUNDS_ARMOUR, STATS, tierNamed } from './words';

/**
 * What part of a line is. `unlabelled` has a number but no label that is known, `label` opens a list, and `hint`
 * describes the row before it.
 */
export type Kind =
  RowList | 'name' | 'concept' | 'notes' | 'tier' | 'stat' | 'score' | 'unlabelled' | 'label' | 'hint' | 'unread';
export interface Fact extends Term {
  kind: Kind;
}

/** The most that one character, and so one line, can be made of. */
export const MOST_PARTS = 10 * LIMITS.rows;

const SEPARATOR =
  /[;|•·\t]|,(?!\d{3}\b)|(?<!\b(?:Dr|Mrs?|Ms|St|Lt|Sgt|Capt|Prof)|(?:^|[ .])[A-Z]|\p{L}(?=\. [+-]?d?\d))\.(?= |$)|(?<=\d\p{L}?|\)) (?=\p{L}{1,20}:)/gu;
export const itemsOf = (text: string): Span[] => split(text, SEPARATOR);

const factOf = (kind: Kind, span: Pick<Span, 'text' | 'start'>): Fact => ({ ...wholeTerm(span), kind });
const after = ({ text, start }: Pick<Span, 'text' | 'start'>, length: number): Pick<Span, 'text' | 'start'> => {
  const rest = text.slice(length).trimStart();
  return { text: rest, start: start + text.length - rest.length };
};

/** The label that an item starts with. The start of a line needs no colon after a plural: `Skills Boxing, Piloting`. */
function labelOf({ text, start }: Pick<Span, 'text' | 'start'>): { key: string; length: number } {
  const mask = masked(text);
  const found =
    /^([\p{L} ]{1,30}?) ?(?::|=| - )/u.exec(mask) ??
    (start === 0 ? /^(skills|powers|weapons|spells)\b|^([\p{L} ]{1,20})$/iu.exec(mask) : null);
  return { key: keyOf(found?.[1] ?? found?.[0] ?? ''), length: found?.[0].length ?? 0 };
}

const labelKey = (text: string): string => labelOf({ text, start: 0 }).key;
export const startsWithLabel = (text: string): boolean =>
  text.includes(':') && [FIELDS, ASIDES, LISTS].some((labels) => labels.has(labelKey(text)));
export const isAboutRow = (text: string): boolean => (ASIDES.get(labelKey(text)) ?? 'character') !== 'character';

function kindOf(words: Vocabulary, term: Term): Kind {
  if (isScore(words, term)) return 'score';
  if (isStat(words, term) && !/d\d/.test(term.value)) return 'stat';
  return term.value && term.name && !masked(term.name).includes(':') ? 'unlabelled' : 'unread';
}

/** Parts a name from the label that follows it with no comma, as in `Thug Ph 6`. */
function parted(words: Vocabulary, term: Term): Term[] {
  if (isStat(words, term) || (isSigned(term) && SOUNDS_ARMOUR.test(term.name))) return [term];
  const spaces = [...masked(term.text).matchAll(/[ :]+/g)].filter(({ index }) => index > 0).slice(-6);
  for (const { 0: space, index } of spaces) {
    const [rest, more] = termsOf(after(term, index + space.length));
    if (rest && !more && isStat(words, rest) && rest.text.startsWith(rest.name))
      return [wholeTerm({ text: term.text.slice(0, rest.start - term.start).trim(), start: term.start }), rest];
  }
  return [term];
}

function freeFacts(words: Vocabulary, item: Pick<Span, 'text' | 'start'>, first: boolean): Fact[] {
  const terms = termsOf(item);
  if (!/\d/.test(masked(item.text))) {
    const [term] = terms;
    return [
      term && words.table.game === 'cards' && figureOf(term) ? { ...term, kind: 'unlabelled' } : factOf('unread', item),
    ];
  }
  const at = first ? terms.findIndex((term) => parted(words, term).some((part) => isStat(words, part))) : -1;
  const cut = terms.flatMap((term, index) => (index === at ? parted(words, term) : term));
  const facts = runOf(words, item, cut, null).map((term) => ({ ...term, kind: kindOf(words, term) }));
  const known = facts.filter(({ kind }) => kind !== 'unread');
  const isProse = known.length < 2 && (facts.at(-1)?.value === '' || (facts.length > 1 && known[0]?.name === 'in'));
  return isProse || known.length === 0 ? [factOf('unread', item)] : facts;
}

/** `labelled` is true of the item that comes straight after the list's label. */
function listFacts(words: Vocabulary, list: RowList, item: Pick<Span, 'text' | 'start'>, labelled: boolean): Fact[] {
  if (/^(?:none|n\/a|[-–—])?$/i.test(item.text)) return [];
  const dice = words.table.game === 'dice';
  if (list === 'attributes' && !dice) return freeFacts(words, item, false);
  const terms = runOf(words, item, termsOf(item), list);
  function leaves(term: Term, index: number): boolean {
    if (!isStat(words, term) || term.name.startsWith('"')) return false;
    // A dice skill may be called Defense, or share an attribute's name. It is told from that by having no die.
    if (dice)
      return isScore(words, term) ? isDie(term.value) : /health|experience/.test(STATS.get(keyOf(term.name)) ?? '');
    return !(labelled && index === 0 && isScore(words, term) && (list === 'powers' || list === 'counters'));
  }
  const isWhole = (list === 'skills' && !dice) || (list === 'gear' && (terms.length > 1 || !/\d/.test(item.text)));
  if (isWhole && !terms.some(leaves)) return [factOf(list, item)];
  return terms.map((term, index) => {
    if (leaves(term, index)) return { ...term, kind: kindOf(words, term) };
    return { ...term, kind: index > 0 && !term.value ? 'unread' : list === 'attributes' ? 'score' : list };
  });
}

/** Reads one line. `open` is the list that an earlier line began, and `named` says that a name came before the text. */
export function factsOf(words: Vocabulary, text: string, open: RowList | null = null, named: boolean = false): Fact[] {
  const note = NOTE.exec(text)?.groups?.text;
  if (note) return [factOf('notes', { text: note, start: 0 })];
  const facts: Fact[] = [];
  let list = open;
  let first = true;
  const items = itemsOf(text);
  if (items.length > MOST_PARTS) refuseLocally(`A line has more than ${MOST_PARTS} parts: “${text.slice(0, 30)}…”.`);
  let aside: Fact | undefined;
  for (const item of items) {
    const { key, length } = labelOf(item);
    const rest = after(item, length);
    const [field, opened] = [FIELDS.get(key), LISTS.get(key)];
    const valueFollows = /^[+-]?d?\d/i.test(masked(rest.text));
    const found: Fact[] = [];
    const goesOn = aside && length === 0 && !/\d/.test(masked(item.text)) ? aside : undefined;
    aside = undefined;
    // At the start of a line, Boss is a name. Among gear, a minion is a possession.
    const couldBeTier = item.text.includes(':') || ((named || item.start > 0) && list !== 'gear');
    if (goesOn) {
      aside = Object.assign(
        goesOn,
        factOf('notes', after({ text: text.slice(0, item.start + item.text.length), start: 0 }, goesOn.start)),
      );
    } else if (couldBeTier && tierNamed(item.text)) found.push(factOf('tier', item));
    else if (ASIDES.get(key) === 'trump' && rest.text) found.push({ ...factOf('hint', item), name: rest.text });
    else if (ASIDES.has(key) && length > key.length) {
      found.push((aside = factOf('notes', item)));
      if (ASIDES.get(key) === 'character') list = null;
    } else if (facts.at(-1)?.value && HINTS.has(keyOf(item.text)) && !/^none$/i.test(item.text))
      found.push(factOf('hint', item));
    else if (field && rest.text) {
      const whole = field === 'notes' || (item.start === 0 && !/[:\d]/.test(masked(text).slice(length)));
      facts.push({ ...factOf(field, whole ? after({ text, start: 0 }, rest.start) : rest), start: item.start });
      if (whole) break;
      list = null;
    } else if (opened) {
      list = opened;
      found.push({ ...factOf('label', item), name: list }, ...listFacts(words, list, rest, true));
    } else {
      if (rest.text && length > 0 && !valueFollows) list = null;
      found.push(...(list ? listFacts(words, list, item, false) : freeFacts(words, item, first)));
    }
    first &&= !found.some(isFirm);
    for (const fact of found) facts.push(fact);
    if (item.closer === '.' && !aside) list = null;
    if (item.closer !== ',') aside = undefined;
  }
  return joinUnread(text, facts);
}

/** Whether a fact is surely data, and not part of a name or of prose. */
export const isFirm = ({ kind }: Fact): boolean => kind !== 'unread' && kind !== 'unlabelled';

/** Neighbours that were not understood go to the notes as they stood, with their punctuation. */
function joinUnread(text: string, facts: Fact[]): Fact[] {
  const starts = facts.filter(({ kind }, index) => kind !== 'unread' || facts[index - 1]?.kind !== 'unread');
  return starts.map((fact, index) => {
    if (fact.kind !== 'unread') return fact;
    const stood = text.slice(fact.start, starts[index + 1]?.start).trim();
    return factOf('unread', { text: stood.replace(/ ?[,;|]$/, ''), start: fact.start });
  });
}
