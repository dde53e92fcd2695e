import { SIDES } from '../../rules/dice/die';
import { LIMITS } from '../model/limits';
import { refuseLocally } from '../model/refusal';
import { type Draft, excerpt, placed, requireFew } from './draft';
import { type Fact, factsOf, type Kind } from './facts';
import type { Grid } from './grid';
import { termsOf, wholeTerm } from './terms';
import { isScore, isStat, type Vocabulary } from './vocabulary';
import { FIELDS, isReserved, keyOf, LISTS, SCORES } from './words';

const EMPTY = /^(?:|[-–—]|n\/a|none)$/i;

/** A column of bare numbers holds dice if its heading is a usual attribute and each number is a die's. */
function holdsDice(words: Vocabulary, heading: string, cells: string[]): boolean {
  if (words.table.game !== 'dice' || isReserved(heading)) return false;
  const isSides = (cell: string): boolean => EMPTY.test(cell) || SIDES.some((sides) => String(sides) === cell);
  return cells.some((cell) => /^d\d+$/i.test(cell)) || (SCORES.has(keyOf(heading)) && cells.every(isSides));
}

function cellFacts(words: Vocabulary, heading: string, cell: string, dice: boolean): Fact[] {
  const key = keyOf(heading);
  const [field, list] = [FIELDS.get(key), LISTS.get(key)];
  const whole = (kind: Kind, text: string): Fact[] => [{ ...wholeTerm({ text, start: 0 }), kind }];
  if (field && field !== 'name') return whole(field, cell);
  if (list) return cell.split('\n').flatMap((line) => factsOf(words, line.trim(), list));
  const text = heading ? `${heading}: ${cell}` : cell;
  const [term, more] = termsOf({ text: cell, start: 0 });
  if (!heading || !term?.value || term.name || more) return whole('unread', text);
  const named = { ...term, text, name: heading };
  if (dice || isScore(words, named)) return [{ ...named, kind: 'score' }];
  if (isStat(words, named)) return [{ ...named, kind: 'stat' }];
  if (words.table.game !== 'dice' || /^(?:#|id|no|age|level|count|qty)$/.test(key)) return whole('unread', text);
  // Rank 0 is how a spreadsheet says that a character lacks a skill.
  return term.value === '0' ? [] : [{ ...named, kind: 'loose' }];
}

/** A character for each row. Lines that are none are named in `skipped`. */
export function rowDrafts(
  words: Vocabulary,
  { above, header, nameAt, rows }: Grid,
): { drafts: Draft[]; skipped: string[] } {
  if (header.length > 2 * LIMITS.rows) refuseLocally(`A spreadsheet can have at most ${2 * LIMITS.rows} columns.`);
  const keys = header.map((heading) => words.attribute(heading) ?? keyOf(heading));
  const twice = header.find((heading, at) => heading && keys.indexOf(keys[at] ?? '') < at);
  if (twice) refuseLocally(`Two columns are headed ${excerpt(twice)}. Rename or remove one.`);
  const skipped = above.map((line) => line.replace(/[\t,;|]{1,400}$/, ''));
  const wide = header.filter(Boolean).length > 2;
  const kept = rows.filter(({ cells }) => {
    const filled = cells.filter(Boolean);
    if (header.every((heading, at) => heading === (cells[at] ?? ''))) return false;
    const isCharacter = !(wide && filled.length === 1) && !/^(?:grand )?totals?:?$/i.test(filled[0] ?? '');
    if (!isCharacter) skipped.push(filled.join(' '));
    return isCharacter;
  });
  requireFew(kept.length);
  const dice = header.map((heading, at) =>
    holdsDice(
      words,
      heading,
      kept.map(({ cells }) => cells[at] ?? ''),
    ),
  );
  const drafts = kept.map(({ place, cells }) => {
    if (cells.slice(header.length).some(Boolean))
      refuseLocally(
        `${place} has more cells than the header. Put quotation marks around a cell that holds the separator.`,
      );
    const facts = header.flatMap((heading, at): Fact[] => {
      const text = cells[at] ?? '';
      if (at === nameAt) return [{ ...wholeTerm({ text: text.replace(/\s+/g, ' '), start: 0 }), kind: 'name' }];
      return EMPTY.test(text) ? [] : cellFacts(words, heading, text, dice[at] ?? false);
    });
    return { place, facts: placed(place, facts) };
  });
  if (drafts.length === 0) refuseLocally('There is a header, but no row of a character under it.');
  return { drafts, skipped };
}
