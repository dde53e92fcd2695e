import { SIDES } from '../../rules/dice/die';
import { ARTS } from '../cards/model/spell';
import { LIMITS } from '../model/limits';
import { Name } from '../model/primitives';
import { parseOrRefuse, refuseLocally } from '../model/refusal';
import { type Draft, excerpt, type Placed, placed, requireFew } from './draft';
import { type Fact, factsOf, type Kind } from './facts';
import { counterHeading, type Grid, GROUP } from './grid';
import { termsOf, wholeTerm } from './terms';
import { isScore, isStat, type Vocabulary } from './vocabulary';
import { FIELDS, isReserved, keyOf, LISTS, rowNamed, SCORES, STATS } from './words';

const EMPTY = /^(?:|[-–—]|n\/a|none)$/i;
const DITTO = /^["“”〃]$/;
const NO_SKILL = /^(?:#|id|no|age|level|count|qty|gold|silver|coins|money|gp)$/;
const COUNTED = ['health', 'experience', ...ARTS];

/** The columns of one counter: that of its value and that of its maximum. Either may be missing, and is then -1. */
interface CounterColumns {
  name: string;
  valueAt: number;
  maxAt: number;
}

/** A column is a counter's if the table's template or the rules have that counter, or if another gives its maximum. */
function counterColumns({ starter }: Vocabulary, header: string[]): CounterColumns[] {
  const parts = header.map(counterHeading).map(({ name, isMax }) => {
    const key = keyOf(name);
    return { name, isMax, key: STATS.get(key) ?? key };
  });
  return parts.flatMap(({ name, key }, at) => {
    const [valueAt = -1, maxAt = -1] = [false, true].map((isMax) =>
      parts.findIndex((each) => each.key === key && each.isMax === isMax),
    );
    const known = COUNTED.includes(key) || rowNamed(starter.counters, name) || (valueAt >= 0 && maxAt >= 0);
    return known && at === (valueAt < 0 ? maxAt : valueAt) ? { name, valueAt, maxAt } : [];
  });
}

/** A row's counter, or null if its cells hold no plain numbers. */
function counterFact({ starter }: Vocabulary, { name, valueAt, maxAt }: CounterColumns, cells: string[]): Fact | null {
  const given = [cells[valueAt] ?? '', cells[maxAt] ?? ''].filter((cell) => !EMPTY.test(cell));
  const text = `${name}: ${given.join('/')}`;
  const [, now, most = /^\d+$/.exec(cells[maxAt] ?? '')?.[0]] =
    /^([+-]?\d+)(?: ?(?:\/|of) ?(\d+))?$/.exec(given.join('/')) ?? [];
  if (now === undefined) return null;
  const term = { ...wholeTerm({ text, start: 0 }), name };
  if (STATS.has(keyOf(name))) return { ...term, kind: 'stat', value: most ? `${now}/${most}` : now };
  const usual = rowNamed(starter.counters, name);
  // A counter that starts full in the template starts full here.
  const usualMax = usual?.max ? Math.max(Number(now), usual.value === usual.max ? 0 : usual.max) : 0;
  const hints = usual?.id === starter.healthId ? ['health'] : [];
  return { ...term, kind: 'counters', name: usual?.name ?? name, value: `${now}/${most ?? usualMax}`, hints };
}

/** A column of bare numbers holds dice if its heading is a usual attribute and each number is a die's. */
function holdsDice(words: Vocabulary, heading: string, cells: string[]): boolean {
  if (words.table.game !== 'dice' || isReserved(heading)) return false;
  const isSides = (cell: string): boolean => EMPTY.test(cell) || SIDES.some((sides) => String(sides) === cell);
  return cells.some((cell) => /^d\d+$/i.test(cell)) || (SCORES.has(keyOf(heading)) && cells.every(isSides));
}

function cellFacts(words: Vocabulary, heading: string, cell: string, dice: boolean): Omit<Placed, 'place'>[] {
  const key = keyOf(heading);
  const [field, list] = [FIELDS.get(key), LISTS.get(key)];
  const whole = (kind: Kind, text: string): Fact[] => [{ ...wholeTerm({ text, start: 0 }), kind }];
  if (field && field !== 'name') return whole(field, cell);
  if (list)
    return cell.split('\n').flatMap((line) => factsOf(words, line.trim(), list).map((fact) => ({ ...fact, heading })));
  const text = heading ? `${heading}: ${cell}` : cell;
  const [term, more] = termsOf({ text: cell, start: 0 });
  if (!heading || !term?.value || term.name || more) return whole('unread', text);
  const named = { ...term, text, name: heading };
  if (dice || isScore(words, named)) return [{ ...named, kind: 'score' }];
  if (isStat(words, named)) return [{ ...named, kind: 'stat' }];
  if (words.table.game !== 'dice' || NO_SKILL.test(key)) return whole('unread', text);
  // Rank 0 is how a spreadsheet says that a character lacks a skill. The label keeps the template's skills away.
  return term.value === '0' ? [{ ...named, kind: 'label', name: 'skills' }] : [{ ...named, kind: 'unlabelled' }];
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
  for (const [row, { cells }] of kept.entries())
    for (const [at, cell] of cells.entries()) if (DITTO.test(cell)) cells[at] = kept[row - 1]?.cells[at] ?? cell;
  const counters = counterColumns(words, header);
  const groupAt = keys.findIndex((key) => GROUP.test(key));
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
    const group = (cells[groupAt] ?? '').replace(EMPTY, '').replace(/\s+/g, ' ');
    const counted = counters.flatMap((columns) => {
      const fact = counterFact(words, columns, cells);
      return fact ? { ...columns, fact } : [];
    });
    const facts = header.flatMap((heading, at): Fact[] => {
      const text = cells[at] ?? '';
      if (at === nameAt) return [{ ...wholeTerm({ text: text.replace(/\s+/g, ' '), start: 0 }), kind: 'name' }];
      const isUsed = at === groupAt || counted.some(({ valueAt, maxAt }) => at === valueAt || at === maxAt);
      return isUsed || EMPTY.test(text) ? [] : cellFacts(words, heading, text, dice[at] ?? false);
    });
    return {
      place,
      facts: placed(place, [...facts, ...counted.map(({ fact }) => fact)]),
      group: parseOrRefuse(Name, group, `${place}: the group`),
    };
  });
  if (drafts.length === 0) refuseLocally('There is a header, but no row of a character under it.');
  return { drafts, skipped };
}
