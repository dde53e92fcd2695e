import { byId } from '../model/ids';
import { attempt } from '../model/refusal';
import type { Sheet } from '../sheet';
import type { Table } from '../table';
import type { View } from '../view';
import { givenScores } from './card-scores';
import { givenArmour, givenPowers, givenWeapons } from './card-sheet';
import { givenCounters } from './counters';
import { givenModifiers } from './dice-modifiers';
import { givenDice, givenSkills } from './dice-sheet';
import { placed, Reading } from './draft';
import { factsOf } from './facts';
import { figureOf, termsOf } from './terms';
import { type Vocabulary, vocabularyOf } from './vocabulary';
import type { RowList } from './words';

/** What one typed line says of a row: its name, and any other fields. */
export type LineFields<T = object> = Partial<T> & { name: string };

function rowsIn(words: Vocabulary, list: RowList, reading: Reading): { name: string }[] {
  const { table, starter: sheet } = words;
  if (list === 'counters')
    return givenCounters(reading, sheet).flatMap(({ name, value, max }) =>
      max > 0 && value > max ? [] : { name, value, max },
    );
  if (sheet.game === 'dice') {
    if (list === 'attributes') return givenDice(words, sheet, reading).map(({ name, die }) => ({ name, die }));
    if (list === 'skills') return givenSkills(sheet, sheet.attributes, reading);
    return givenModifiers(reading, sheet.skills, sheet.modifiers);
  }
  if (list === 'attributes')
    return givenScores(words, reading).map(({ id, name, value, code }) => ({
      name: byId(sheet.attributes, id)?.name ?? name,
      value,
      ...(code && { code }),
    }));
  if (list === 'weapons') return givenWeapons(reading, sheet.skills);
  return list === 'powers' && table.game === 'cards' ? givenPowers(words, table, reading) : givenArmour(reading);
}

/**
 * Reads a line that is typed into a sheet's list, as if it were pasted after that list's label.
 * Gives null unless all of it is understood, as one row. A line with no figure is only a name.
 */
export function readRow(table: Table | View, sheet: Sheet, list: RowList, line: string): LineFields | null {
  const text = line.trim().replace(/\s+/g, ' ');
  const [term] = termsOf({ text, start: 0 });
  if (!term || !figureOf(term)) return { name: line.trim() };
  const read = attempt(() => {
    const words = vocabularyOf(table, sheet);
    const reading = new Reading(placed('The line', factsOf(words, `${list}: ${text}`)));
    const [row, another] = rowsIn(words, list, reading);
    return { row: row?.name && !another && reading.unread().length === 0 ? row : null };
  });
  return 'refusal' in read ? null : read.row;
}
