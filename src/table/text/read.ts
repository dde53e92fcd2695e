import { npcHealth } from '../cards/model/combat-style';
import { LIMITS } from '../model/limits';
import { attempt, parseOrRefuse, type Refusal, refuseLocally } from '../model/refusal';
import type { Tier } from '../model/tier';
import { npcSheet, type Sheet, SheetSchema, starterSheet } from '../sheet';
import type { Table } from '../table';
import type { View } from '../view';
import { blockDrafts } from './blocks';
import { readCardSheet } from './card-sheet';
import { spentOf } from './counters';
import { withDescriptions } from './descriptions';
import { readDiceSheet } from './dice-sheet';
import { agreed, type Draft, ofKind, placed, Reading, withIds } from './draft';
import { factsOf, type Kind, MOST_PARTS } from './facts';
import { gridOf } from './grid';
import { withoutMarks } from './markup';
import { inQuotes, unquoted } from './mask';
import { hasLoneDie, namedFacts } from './name-line';
import { rowDrafts } from './spreadsheet';
import { type Vocabulary, vocabularyOf } from './vocabulary';
import { tierNamed } from './words';

export interface Pasted {
  sheet: Sheet;
  group?: string;
  /** Null for a player character. */
  tier: Tier | null;
  /** What was filled in or mapped. */
  remarks: string[];
  /** What was not understood. It is in the sheet's notes too. */
  unread: string[];
}

export interface Paste {
  characters: Pasted[];
  /** A spreadsheet's titles and totals, which belong to no character. */
  skipped: string[];
}

function gearOf(reading: Reading): Sheet['gear'] {
  const items = reading.rows(ofKind('gear'), ({ text }, hints) => {
    hints.all((hint) => hint);
    if (/\d/.test(text) && inQuotes(text) === null)
      reading.remarks.push(`${text} is gear, so its number has no effect.`);
    return { name: unquoted(text) };
  });
  return withIds('gear', items);
}

const wordsFor = (table: Table | View, npc: boolean): Vocabulary =>
  vocabularyOf(table, (npc ? npcSheet : starterSheet)(table, 'pasted', ''));

/** A spreadsheet's Tier column comes unread, with its heading before each cell. */
function tierOf(reading: Reading): Tier {
  const given = reading.rows(
    ({ kind, text }) => kind === 'tier' || (kind === 'unread' && /^tier:/i.test(text)),
    (fact) => {
      const value = tierNamed(fact.text);
      return value ? { fact, value } : null;
    },
  );
  return agreed(given) ?? 'minion';
}

/** `columns` is true of a spreadsheet's row. */
function characterOf(words: Vocabulary, { place, facts }: Draft, npc: boolean, columns: boolean = false): Pasted {
  const { table } = words;
  if (facts.length > MOST_PARTS) refuseLocally(`${place}: this character has more than ${MOST_PARTS} parts.`);
  const reading = new Reading(facts);
  const tier = npc ? tierOf(reading) : null;
  const starter = tier ? npcSheet(table, 'pasted', '', tier) : words.starter;
  const texts = (kind: Kind): string[] => reading.rows(ofKind(kind), ({ text }) => unquoted(text));
  const name = agreed(reading.rows(ofKind('name'), (fact) => ({ fact, value: unquoted(fact.text) }))) ?? '';
  if (!name) reading.remarks.push('No name was given.');
  const concept = texts('concept').join(', ');
  const spent = spentOf(reading);
  let sheet: Sheet = starter;
  if (starter.game === 'dice') sheet = readDiceSheet(words, starter, reading, columns);
  else if (table.game === 'cards') sheet = readCardSheet(words, table, starter, reading);
  if (npc && table.game === 'cards' && sheet.game === 'cards' && sheet.healthId === null)
    reading.remarks.push(`Health is ${npcHealth(table.combat, sheet).max}, by this table’s combat style.`);
  if (reading.filled.length > 0)
    reading.remarks.push(`Not given, so as for a ${tier ?? 'new character'}: ${reading.filled.join(', ')}.`);
  sheet = withDescriptions({ ...sheet, gear: gearOf(reading) }, reading);
  const notes = texts('notes');
  const unread = reading.unread();
  const whole = { ...sheet, ...spent, name, concept, notes: [...notes, ...unread].join('\n') };
  return { sheet: parseOrRefuse(SheetSchema, whole, `${place}: the sheet`), tier, remarks: reading.remarks, unread };
}

export function requireSmall(bytes: number): void {
  if (bytes > LIMITS.pasteBytes) refuseLocally(`A paste or file can be at most ${LIMITS.pasteBytes / 1e6} MB.`);
}

function cleaned(given: string): string {
  requireSmall(given.length);
  requireSmall(new TextEncoder().encode(given).length);
  if (given.includes('\0'))
    refuseLocally('This is not plain text. Save a spreadsheet as CSV UTF-8, or copy its cells.');
  const text = given.replace(/^\ufeff/, '').replace(/\r\n?|[\u2028\u2029]/g, '\n');
  const lines = text.split('\n');
  if (lines.length > LIMITS.pasteLines)
    refuseLocally(`A paste can have at most ${LIMITS.pasteLines.toLocaleString('en')} lines.`);
  const long = lines.findIndex((line) => line.length > LIMITS.sheetBytes);
  if (long >= 0) refuseLocally(`Line ${long + 1} is longer than a whole sheet can be.`);
  const garbled = lines.findIndex((line) => line.includes('\ufffd'));
  if (garbled >= 0)
    refuseLocally(
      `Line ${garbled + 1} has a letter that was lost in its encoding (\ufffd). Save the file as UTF-8, or type the letter again.`,
    );
  return text;
}

/** Reads stat blocks or a spreadsheet as sheets for this table. Every sheet has the same id, for the caller to replace. */
export function readCharacters(table: Table | View, given: string, npc: boolean = false): Paste | { refusal: Refusal } {
  return attempt(() => {
    const [words, text] = [wordsFor(table, npc), cleaned(given)];
    const grid = gridOf(words, text);
    const { drafts, skipped } = grid ? rowDrafts(words, grid) : { drafts: blockDrafts(words, text), skipped: [] };
    const facts = drafts.flatMap((draft) => draft.facts);
    if (!grid && new Set(facts.map(({ place }) => place)).size > 1 && facts.every(ofKind('name', 'unread'))) {
      const example = table.game === 'dice' ? 'Might d8' : `${table.attributes[0]?.name ?? 'Strength'} 7`;
      refuseLocally(
        `No score of this table’s game was found. Write one as ${example}, or give a spreadsheet a header with a Name column.`,
      );
    }
    return {
      characters: drafts.map((draft) => ({ ...characterOf(words, draft, npc, grid !== null), group: draft.group })),
      skipped,
    };
  });
}

/** Reads an NPC from one line, such as `Thug Ph 6 Co 5`. */
export function readOneLine(table: Table | View, given: string): Pasted | { refusal: Refusal } {
  return attempt(() => {
    const [words, text] = [wordsFor(table, true), withoutMarks(cleaned(given))];
    const facts = factsOf(words, text);
    const [first] = facts;
    const nameless = first && (first.kind === 'score' || first.kind === 'stat') && !hasLoneDie(words, facts);
    if (!first || nameless) refuseLocally('Start the line with a name.');
    // A name such as Shield may be a label too.
    const read = first.kind === 'name' ? facts : namedFacts(words, text, first.kind === 'label' ? [] : facts);
    return characterOf(words, { place: 'The line', facts: placed('The line', read) }, true);
  });
}
