import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { readSagaFile } from '../../../src/storage/files/read-file';
import { LIMITS } from '../../../src/table/model/limits';
import { longCampaign } from '../../table/campaign';
import { sit } from '../../table/sit';
import { backupText, readWhole, unwatched } from './whole';

const long = longCampaign(700, 5);
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const escaped = (text) => text.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

test.each([
  ['as written', (text) => text],
  ['after a byte-order mark', (text) => `\uFEFF${text}`],
  ['with its keys in another order, and indented', (text) => JSON.stringify(JSON.parse(text), reversed, 2)],
  [
    'with escapes in its keys',
    (text) => text.replaceAll('"entries"', '"\\u0065ntries"').replace('"tables"', '"t\\u0061bles"'),
  ],
])('a backup of many batches is read whole, %s', async (_, change) => {
  const tables = [sit('cards').records, long];
  expect((await readWhole(change(backupText(...tables)))).tables).toEqual(tables);
});

test('no text of a user’s is taken for structure', async () => {
  const pieces = fc.constantFrom(...'"\\[]{},:é🎲', '\ud83c', '\udfb2', 'a\uFEFFz', '"entries":[', '"unreadable":[');
  await fc.assert(
    fc.asyncProperty(fc.array(pieces, { minLength: 1, maxLength: 12 }), async (parts) => {
      const text = parts.join('');
      const { records } = sit('dice').send({ type: 'note', text }).send({ type: 'renameTable', name: text });
      const file = backupText(records, records);
      for (const written of [file, escaped(file)])
        expect((await readWhole(written)).tables).toEqual([records, records]);
    }),
    { numRuns: 60, seed: 11 },
  );
});

test('a fault deep in the log is named by its place', async () => {
  const entries = long.entries.with(649, { ...long.entries[649], at: 'noon' });
  await expect(readWhole(backupText({ ...long, entries }))).rejects.toThrow('File › tables 1 › entries 650 › at ');
});

test('a backup cut off anywhere is refused', async () => {
  const text = backupText(long);
  for (const length of [60, 9000, 300_000, text.length - 18, text.length - 1])
    await expect(readWhole(text.slice(0, length))).rejects.toThrow('cut off');
});

test('a backup past 200 MB is read, and never in large pieces', { tags: 'long' }, async () => {
  const { records } = sit('dice').send({ type: 'note', text: 'x' });
  const [head, tail] = backupText({
    ...records,
    table: { ...records.table, lastEntryId: 210 },
    entries: ['LOG'],
  }).split('"LOG"');
  const room = new Blob([' '.repeat(1e6)]);
  const log = Array.from({ length: 210 }, (_, index) => [
    index ? ',' : '',
    JSON.stringify({ ...records.entries[0], id: index + 1 }),
    room,
  ]);
  const reads = vi.spyOn(Blob.prototype, 'arrayBuffer');
  const file = await readSagaFile(new Blob([head, ...log.flat(), tail]), unwatched);
  expect(file.tables[0].entryCount).toBe(210);
  expect(Math.max(...reads.mock.contexts.map(({ size }) => size))).toBeLessThan(1.1e6);
  reads.mockRestore();
});

test('nesting has a limit, except in what is carried as unreadable', async () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  const withExtra = (depth) => `{"extra":${nested(depth)},${backupText().slice(1)}`;
  expect((await readWhole(withExtra(LIMITS.nesting - 1))).tables).toEqual([]);
  await expect(readWhole(withExtra(LIMITS.nesting))).rejects.toThrow('deeper than the limit of 64');
  const carried = backupText().replace('"unreadable":[]', `"unreadable":[${nested(5000)},7]`);
  expect((await readWhole(carried)).unreadable).toHaveLength(2);
});

test('a large file of another kind is refused at its start', async () => {
  const onProgress = vi.fn();
  await expect(readSagaFile(new Blob(['GIF89a'.repeat(1e6)]), onProgress)).rejects.toThrow('not a Saga Table');
  expect(onProgress).toHaveBeenCalledOnce();
});

test('letters of several bytes are read whole, wherever a chunk of the file ends', async () => {
  const at = sit('dice');
  for (let count = 0; count < 200; count++) at.send({ type: 'note', text: '🎲李é'.repeat(120) });
  for (let shift = 0; shift < 9; shift++)
    expect((await readWhole(' '.repeat(shift) + backupText(at.records))).tables).toEqual([at.records]);
});

test('damage is refused with its cause, at the start of a file and far into it', async () => {
  const text = backupText(long);
  const read = (at, damage) => readSagaFile(new Blob([text.slice(0, at), damage, text.slice(at)]), unwatched);
  const [early, late] = [text.indexOf('"name"'), text.lastIndexOf('"name"')];
  await expect(read(early, '?')).rejects.toThrow(new RegExp(`cut off or damaged: .*position ${early}`));
  await expect(read(late, '?')).rejects.toThrow(/cut off or damaged, after byte \d{6}/);
  for (const at of [early, late]) await expect(read(at + 1, Uint8Array.of(0xe9))).rejects.toThrow('not UTF-8');
  await expect(read(text.length, '[]')).rejects.toThrow('cut off or damaged');
});

test('a record or a text past the limit is refused, and the rest of the text is not read', async () => {
  const [head, tail] = backupText({ ...long, entries: ['LOG'] }).split('"LOG"');
  const onProgress = vi.fn();
  const read = (record) => readSagaFile(new Blob([head, record, tail]), onProgress);
  await expect(read(`"${'x'.repeat(3 * LIMITS.recordBytes)}"`)).rejects.toThrow('a text past the limit of 10 MB');
  expect(onProgress.mock.lastCall[0]).toBeLessThan(0.2);
  await expect(read(JSON.stringify(Array(11).fill('x'.repeat(1e6))))).rejects.toThrow(
    'File › tables 1 › entries has a record past the limit of 10 MB',
  );
});
