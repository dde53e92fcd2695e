import fc from 'fast-check';
import { expect, test } from 'vitest';
import { characterLink, textOfLink } from '../../../src/storage/files/character-link';
import { characterFile, FILE_HEADER, parseFile } from '../../../src/storage/files/file-format';
import { stepsOf } from '../../../src/table/journal/entry-details';
import { sentenceOf } from '../../../src/table/journal/entry-text';
import { FORMAT } from '../../../src/table/model/format';
import { refusalText } from '../../../src/table/model/refusal';
import { GM } from '../../../src/table/model/seat';
import { viewFor } from '../../../src/table/view';
import { AWKWARD, edit, sit } from '../../table/sit';
import { wander } from '../../table/wander';
import { openDevice } from '../device';
import { readWhole } from './whole';

const sheet = sit('dice')
  .send(edit('wren', 'name', AWKWARD))
  .sheet('wren');
const file = characterFile({ sheet, wounds: 0, trumps: [] });
const clean = JSON.stringify(file, null, 2);
const backup = {
  ...FILE_HEADER,
  kind: 'backup',
  tables: [wander('dice', 3, 30).records, wander('cards', 3, 30).records],
  unreadable: [],
};

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['a byte-order mark', `\uFEFF${clean}`],
  ['CRLF', `${clean.replaceAll('\n', '\r\n')}\r\n`],
  ['one line', JSON.stringify(file)],
  ['reordered keys', JSON.stringify(file, reversed, '\t')],
])('%s changes nothing', async (_, text) => {
  expect(await readWhole(text)).toEqual(file);
  expect(parseFile(text)).toEqual(file);
});

test.each([
  ['an empty file', '', /empty/],
  ['a cut-off file', clean.slice(0, 400), /cut off/],
  ['another app’s file', '{"name":"Wren"}', /not a Saga Table/],
  [
    'a newer file',
    JSON.stringify({ ...file, format: FORMAT + 1 }),
    new RegExp(`newer version.*format is ${FORMAT + 1}`),
  ],
  ['a file with no format', JSON.stringify({ ...file, format: undefined }), /format is missing/],
  ['a format in quotes', JSON.stringify({ ...file, format: '1' }), /format must be a whole number/],
  ['a rank of 300', clean.replace('"rank": 4', '"rank": 300'), /skills 1 › rank must be a whole number from 1 to 100/],
])('%s is refused with the cause', async (_, text, message) => {
  await expect(readWhole(text)).rejects.toThrow(message);
});

test('a backup with a doubled card is refused', async () => {
  const { records } = sit('cards');
  records.table.draw[0] = records.table.draw[1];
  await expect(readWhole(JSON.stringify({ ...backup, tables: [records] }))).rejects.toThrow(
    'each card of the deck exactly once',
  );
});

test('a link carries a sheet, and a cut-off link is refused', async () => {
  const link = await characterLink('https://example.org/', file);
  expect(parseFile(await textOfLink(link))).toEqual(file);
  await expect(textOfLink(link.slice(0, -20))).rejects.toThrow('cut off');
});

function placesIn(value) {
  return Object.entries(value ?? {}).flatMap(([key, child]) => [
    [value, key],
    ...(typeof child === 'object' ? placesIn(child) : []),
  ]);
}

test(
  'a mutated backup is refused, or imports as data that can be shown and backed up again',
  { tags: 'long' },
  async () => {
    const { addTables, readBackup } = openDevice();
    const replacement = fc.oneof(
      fc.constantFrom(undefined, null, -1, 0, 1.5, 300, '', [], {}, true),
      fc.jsonValue({ maxDepth: 1 }),
    );
    const seen = { refused: 0, imported: 0 };
    await fc.assert(
      fc.asyncProperty(
        fc.noBias(fc.nat()),
        replacement,
        fc.option(fc.nat(20_000), { freq: 2 }),
        async (at, value, gap) => {
          const mutated = structuredClone(backup);
          const places = placesIn(mutated);
          const [holder, key] = places[at % places.length];
          holder[key] = value;
          const text = JSON.stringify(mutated);
          const parsed = await readWhole(gap === null ? text : text.slice(0, gap) + text.slice(gap + 1)).catch(
            (error) => {
              if (!error.refusal) throw error;
              return error;
            },
          );
          seen[parsed.refusal ? 'refused' : 'imported']++;
          if (parsed.refusal) return void expect(refusalText(parsed.refusal)).toMatch(/file|not a Saga Table/i);
          for (const [index, id] of (await addTables(parsed.tables)).entries()) {
            const again = await readBackup(id);
            const [{ table, sheets, entries }] = again.tables;
            expect(again.unreadable).toEqual([]);
            expect(sheets).toEqual(parsed.tables[index].sheets);
            expect(entries.map((entry) => [sentenceOf(entry), stepsOf(entry)])).toHaveLength(
              parsed.tables[index].entries.length,
            );
            expect(viewFor(table, GM).id).toBe(id);
          }
        },
      ),
      { numRuns: 600 },
    );
    expect(Math.min(seen.refused, seen.imported)).toBeGreaterThan(10);
  },
);
