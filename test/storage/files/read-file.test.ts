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

test.each([
  ['as written', (text) => text],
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
  const pieces = fc.constantFrom(...'"\\[]{},:é🎲', '"entries":[', '"unreadable":[');
  await fc.assert(
    fc.asyncProperty(fc.array(pieces, { minLength: 1, maxLength: 12 }), async (parts) => {
      const text = parts.join('');
      const { records } = sit('dice').send({ type: 'note', text }).send({ type: 'renameTable', name: text });
      expect((await readWhole(backupText(records, records))).tables).toEqual([records, records]);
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

test('a backup past 200 MB is read, and never in large pieces', { timeout: 120_000 }, async () => {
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
