import { masked, type Span } from './mask';
import type { Term } from './terms';
import { isScore, isStat, type Vocabulary } from './vocabulary';
import { HINTS, keyOf, LIKELY_RANK, type RowList, STATS } from './words';

export const isSigned = ({ value, hyphened }: Term): boolean => /^[+-]|^\d+d\d/.test(value) && !hyphened;

/** Whether a word can describe the row before it, as `ranged`, `Agility` and `spades` can. */
export function describes({ table, attribute }: Vocabulary, word: string): boolean {
  const key = keyOf(word);
  const isSuit = table.game === 'cards' && table.attributes.some(({ suit }) => suit === key);
  return HINTS.has(key) || isSuit || (key.length > 2 && attribute(word) !== undefined);
}

/** `Area 51 lore 2` and `Type 2 blaster +3` are one row each, as their first numbers could be no row's. */
function continuesName(list: RowList | null, row: Term, next: Term): boolean {
  if (!/^\d+$/.test(row.value) || !/^\p{Ll}/u.test(next.name) || !next.value) return false;
  return list === 'skills' ? Number(row.value) > LIKELY_RANK : list !== null && list !== 'powers' && isSigned(next);
}

/** How many words at the start of a term belong to the row before it. */
function wordsOwed(words: Vocabulary, list: RowList | null, row: Term, next: Term, parts: string[]): number {
  const [first = ''] = parts;
  if (!next.value) return list || isSigned(row) || describes(words, first) || /^\p{Lu}/u.test(first) ? Infinity : 0;
  const last = STATS.get(keyOf(parts.at(-1) ?? ''));
  if (last === 'damage' && /d\d/.test(row.value)) return Infinity;
  if (isStat(words, next)) return 0;
  if (last === 'health') return parts.length - 1;
  // A capital shows where the next name starts: `Harpoon +3 ranged Net +1`, but `Spear 3 close combat 2`.
  const owed = parts.findIndex((part) => !describes(words, part) || /^(?:Armou?r|Close|Def|Weapon)/.test(part));
  return /^\p{Lu}/u.test(parts[owed] ?? '') ? owed : 0;
}

/** Mends the terms of an item, so that a row keeps the words that follow its number: `Parry 3 Agility defense`. */
export function runOf(
  words: Vocabulary,
  item: Pick<Span, 'text' | 'start'>,
  terms: Term[],
  list: RowList | null,
): Term[] {
  const run: Term[] = [];
  const textOf = (from: Term, to: Term): string =>
    item.text.slice(from.start - item.start, item.text.indexOf(to.text, to.start - item.start) + to.text.length).trim();
  for (const next of terms) {
    const row = run.at(-1);
    if (!row?.value || (!list && (isStat(words, row) || isScore(words, row)) && !/^\+.*d/.test(row.value))) {
      run.push(next);
      continue;
    }
    const parts = next.name.split(' ');
    const owed = wordsOwed(words, list, row, next, parts);
    const text = textOf(row, next);
    if (owed === Infinity) {
      const tail = [...row.tail, ...parts, next.value].filter(Boolean);
      run.splice(-1, 1, { ...row, text, tail, hints: [...row.hints, ...next.hints], on: row.on || next.on });
    } else if (continuesName(list, row, next) && !isStat(words, next))
      run.splice(-1, 1, { ...next, text, start: row.start, name: `${row.text} ${next.name}` });
    else if (owed > 0 && masked(next.text).startsWith(next.name)) {
      const tail = parts.slice(0, owed);
      const { length } = `${tail.join(' ')} `;
      const rest = {
        ...next,
        text: next.text.slice(length),
        start: next.start + length,
        name: next.name.slice(length),
      };
      run.splice(-1, 1, { ...row, text: [row.text, ...tail].join(' '), tail: [...row.tail, ...tail] }, rest);
    } else run.push(next);
  }
  return run;
}
