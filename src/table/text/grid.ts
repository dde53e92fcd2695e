import { refuseLocally } from '../model/refusal';
import { cellsOf } from './cells';
import { requireFew } from './draft';
import { termsOf } from './terms';
import { isStat, type Vocabulary } from './vocabulary';
import { FIELDS, keyOf, LISTS, rowNamed, SCORES, STATS } from './words';

export interface Grid {
  /** The lines above the header. */
  above: string[];
  header: string[];
  nameAt: number;
  rows: { place: string; cells: string[] }[];
}

const DELIMITERS = ['\t', ';', ',', '|'];
const HEADER_WITHIN = 40;

/** A cell without the marks that keep a spreadsheet from reading it as a number, and without thousands marks or `.0`. */
function tidy(cell: string): string {
  return cell
    .trim()
    .replace(/^(?:="(.*)"|'([+-]?\d.*)|\*\*(.*)\*\*)$/, '$1$2$3')
    .replace(/^[1-9]\d{0,2}(?:[,\s]\d{3})+$/, (grouped) => grouped.replace(/\D/g, ''))
    .replace(/^([+−-]?\d+)[.,]0{1,2}$/, '$1');
}

export const GROUP = /^(?:group|faction)$/;

/** Parts a heading such as `Max HP` or `Mana (current)` into the counter's name and which of its numbers is meant. */
export function counterHeading(heading: string): { name: string; isMax: boolean } {
  const found = /^(max|maximum|current)[\s._]+|[\s_(]{1,3}(max|maximum|current)[.)]*$/i.exec(heading);
  return { name: heading.replace(found?.[0] ?? '', ''), isMax: /max/i.test(found?.[0] ?? '') };
}

const isName = (cell: string): boolean => FIELDS.get(keyOf(cell)) === 'name';

function isHeading({ attribute, starter }: Vocabulary, cell: string): boolean {
  const key = keyOf(counterHeading(cell).name);
  const known = [FIELDS, LISTS, STATS, SCORES].some((words) => words.has(key));
  const rows = [...starter.skills, ...starter.counters];
  return known || GROUP.test(key) || attribute(cell) !== undefined || rowNamed(rows, cell) !== undefined;
}

/** The column of names, if these cells are a header. */
function nameColumn(words: Vocabulary, cells: string[]): number {
  if (cells.some((cell) => /: *\S/.test(cell) || termsOf({ text: cell, start: 0 }).some((term) => isStat(words, term))))
    return -1;
  const filled = cells.filter(Boolean).length;
  const known = cells.filter((cell) => isHeading(words, cell)).length;
  const called = cells.findIndex((cell) => keyOf(cell) === 'name');
  const named = called < 0 ? cells.findIndex(isName) : called;
  if (named >= 0) return known > 1 || filled > 2 ? named : -1;
  return known > 1 && known === filled - 1 && cells[0] && !isHeading(words, cells[0]) ? 0 : -1;
}

function gridFrom(words: Vocabulary, lines: string[], at: number, delimiter: string, nameAt: number): Grid {
  const { rows: data, unclosed } = cellsOf(lines.slice(at).join('\n'), delimiter);
  if (unclosed) refuseLocally(`Row ${at + unclosed} has a quotation mark that is not closed at the end of its cell.`);
  const all = data
    .map((cells, index) => ({ place: `Row ${at + index + 1}`, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some((cell) => /[^:-]/.test(cell)));
  const [header = [], ...rest] = all.map(({ cells }) => cells);
  const above = lines.slice(0, at).filter((line) => /[\p{L}\d]/u.test(line) && !/^"?sep=/.test(line));
  const labelled = rest.filter((cells) => isHeading(words, cells[nameAt] ?? '')).length;
  if (labelled < 2 || 2 * labelled <= rest.length) return { above, header, nameAt, rows: all.slice(1) };
  // The labels run down the side, with a column to a character.
  requireFew(header.filter(Boolean).length - 1);
  const column = (index: number): string[] => all.map(({ cells }) => cells[index] ?? '');
  const rows = header.flatMap((name, index) =>
    index > nameAt && name ? { place: `Column ${index + 1}`, cells: column(index) } : [],
  );
  return { above, header: column(nameAt), nameAt: 0, rows };
}

/** Whether the text opens with headings and two rows under them. One row could be the scores of a stat block. */
function lacksNames(words: Vocabulary, lines: string[]): boolean {
  return DELIMITERS.some((delimiter) => {
    const [header = [], ...rows] = cellsOf(lines.slice(0, 3).join('\n'), delimiter).rows;
    const full = rows.filter((cells) => cells.length === header.length && cells.some((cell) => /\d/.test(cell)));
    return full.length === 2 && header.filter((cell) => cell.length < 100 && isHeading(words, tidy(cell))).length > 2;
  });
}

/** The text as a spreadsheet, if one of its first lines is a header with a column of names. */
export function gridOf(words: Vocabulary, text: string): Grid | null {
  const lines = text.split('\n');
  for (const [at, line] of lines.slice(0, HEADER_WITHIN).entries()) {
    if (line.length > 10_000) continue;
    const aligned = !DELIMITERS.some((each) => line.includes(each));
    const asCells = (each: string): string => (aligned ? each.trim().replace(/ {2,}/g, '\t') : each);
    for (const delimiter of DELIMITERS) {
      const [cells = []] = cellsOf(asCells(line), delimiter).rows;
      const nameAt = cells.length > 1 ? nameColumn(words, cells.map(tidy)) : -1;
      if (nameAt >= 0) return gridFrom(words, lines.map(asCells), at, delimiter, nameAt);
    }
  }
  if (lacksNames(words, lines)) refuseLocally('Line 1 heads several rows, but no column is called Name. Add one.');
  return null;
}
