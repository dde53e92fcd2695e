import { byId } from '../model/ids';
import type { Sheet } from '../sheet';
import type { Table } from '../table';
import type { View } from '../view';
import { quoted } from './mask';
import { looksLikeName } from './name-line';
import { sectionsOf, type Spelling } from './sections';
import { type Vocabulary, vocabularyOf } from './vocabulary';
import { isReserved } from './words';

/** Notes of more lines are written as one quotation. */
const MOST_NOTE_LINES = 100;
/** Lists that would be filled from a new character's if they were left out. */
const ALWAYS_SAID = { dice: ['Attributes', 'Skills', 'Counters'], cards: ['Counters'] };

const isPlain = (name: string): boolean =>
  /^\p{L}+(?:[ '’-]\p{L}+)*$/u.test(name) &&
  !/(?:^| )(?:and|or|on|trump)(?: |$)|^[A-DX]\b|[\uff01-\uff5e]/.test(name) &&
  !/trump/i.test(name) &&
  !isReserved(name);

function exactSpelling(words: Vocabulary): Spelling {
  const isOnly: (rows: readonly { name: string }[], name: string) => boolean = (rows, name) =>
    rows.filter((each) => each.name === name).length === 1;
  return {
    name: (name) => (isPlain(name) && words.attribute(name) === undefined ? name : quoted(name)),
    reference: (rows, row) =>
      !isOnly(rows, row.name) ? `#${rows.indexOf(row) + 1}` : isPlain(row.name) ? row.name : quoted(row.name),
    attribute(rows, { name }) {
      const meant = byId<{ id: string; name: string }>(words.starter.attributes, words.attribute(name))?.name ?? name;
      return isPlain(name) && isOnly(rows, name) && meant === name ? name : quoted(name);
    },
  };
}

function noteLines(notes: string): string[] {
  const lines = notes.split('\n');
  const isBare = (line: string): boolean =>
    /^[^\s"](?:.*\S)?$/.test(line) &&
    quoted(line.replace(/["\\]/g, '')).length === line.replace(/["\\]/g, '').length + 2;
  if (notes === '') return [];
  return (lines.length > MOST_NOTE_LINES ? [notes] : lines).map(
    (line) => `Note: ${isBare(line) ? line : quoted(line)}`,
  );
}

/** A stat block that `readCharacters` reads back as this sheet. A name that could be mistaken goes in quotes. */
export function characterText(table: Table | View, sheet: Sheet): string {
  const { name, concept } = sheet;
  const lists = sectionsOf(table, sheet, exactSpelling(vocabularyOf(table)))
    .filter(({ label, items }) => items.length > 0 || ALWAYS_SAID[sheet.game].includes(label))
    .map(
      ({ label, items }) =>
        `${label === 'Scores' || label === 'Hand' ? '' : `${label}: `}${items.join(', ') || 'none'}`,
    );
  const bare = isPlain(name) && looksLikeName(name) && !isReserved(name.split(/\P{L}/u)[0] ?? '');
  return [
    bare ? name : `Name: ${quoted(name)}`,
    ...(concept ? [`Concept: ${isPlain(concept) ? concept : quoted(concept)}`] : []),
    ...lists,
    ...noteLines(sheet.notes),
  ].join('\n');
}
