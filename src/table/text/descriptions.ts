import type { Row } from '../model/sheet';
import type { Sheet } from '../sheet';
import { ofKind, type Reading } from './draft';
import { ABOUT } from './markup';
import { unquoted } from './mask';
import { keyOf, LISTS, ROW_NOUNS, type RowList, rowNamed } from './words';

const ROW_LISTS = Object.keys(ROW_NOUNS) as RowList[];
const rowsIn = (sheet: Partial<Record<RowList, Row[]>>, list: RowList): Row[] => sheet[list] ?? [];

/** The descriptions of the rows that a section with this label lists, in their order. */
export function descriptionsUnder(sheet: Sheet, label: string): (string | undefined)[] {
  const list = LISTS.get(keyOf(label));
  return list ? rowsIn(sheet, list).map(({ description }) => description) : [];
}

/** A line for each row that has a description, such as `About power Flight: Only by day.` */
export function descriptionLines(
  sheet: Sheet,
  refer: (rows: Row[], row: Row) => string,
  spell: (text: string) => string,
): string[] {
  return ROW_LISTS.flatMap((list) =>
    rowsIn(sheet, list).flatMap((row, _, rows) =>
      row.description ? `About ${ROW_NOUNS[list]} ${refer(rows, row)}: ${spell(row.description)}` : [],
    ),
  );
}

/** Gives each row what its About lines say. A line that names no row is left for the notes. */
export function withDescriptions(sheet: Sheet, reading: Reading): Sheet {
  const said = reading.rows(ofKind('notes'), (fact) => {
    const [, noun, name = '', text = ''] = ABOUT.exec(fact.text) ?? [];
    const list = ROW_LISTS.find((each) => ROW_NOUNS[each] === noun);
    const row = list && rowNamed(rowsIn(sheet, list), name);
    return row ? { row, text: unquoted(text) } : null;
  });
  function described(row: Row): Row {
    const description = said.flatMap((each) => (each.row === row ? each.text : [])).join('\n');
    return description ? { ...row, description } : row;
  }
  const lists = ROW_LISTS.filter((list) => list in sheet);
  return { ...sheet, ...Object.fromEntries(lists.map((list) => [list, rowsIn(sheet, list).map(described)])) };
}
