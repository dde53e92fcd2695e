import { fitSheet } from '../cards/model/sheet';
import { byId } from '../model/ids';
import type { Sheet } from '../sheet';
import type { Table } from '../table';
import type { View } from '../view';
import { descriptionLines } from './descriptions';
import { ABOUT } from './markup';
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

/** Free text, in quotes unless it is sure to read back as it is. */
function prose(text: string): string {
  const plain = text.replace(/["\\]/g, '');
  const isBare = /^[^\s"|,;](?:.*\S)?$/.test(text) && quoted(plain).length === plain.length + 2 && !ABOUT.test(text);
  return isBare ? text : quoted(text);
}

function noteLines(notes: string): string[] {
  const lines = notes.split('\n');
  if (notes === '') return [];
  return (lines.length > MOST_NOTE_LINES ? [notes] : lines).map((line) => `Note: ${prose(line)}`);
}

/** The sheet without the scores that it keeps from another deck. */
function asWritten(table: Table | View, sheet: Sheet): Sheet {
  if (sheet.game !== 'cards' || table.game !== 'cards') return sheet;
  return { ...sheet, attributes: fitSheet(sheet, table.attributes).attributes.slice(0, table.attributes.length) };
}

/** A stat block that `readCharacters` reads back as this sheet. A name that could be mistaken goes in quotes. */
export function characterText(table: Table | View, sheet: Sheet): string {
  const { name, concept } = sheet;
  const spelling = exactSpelling(vocabularyOf(table));
  const lists = sectionsOf(table, sheet, spelling)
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
    ...descriptionLines(asWritten(table, sheet), spelling.reference, prose),
    ...noteLines(sheet.notes),
  ].join('\n');
}
