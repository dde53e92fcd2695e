import { expect, onTestFinished, test, vi } from 'vitest';
import { importTables, discardAbandoned } from '../../../src/storage/database/staged-import';
import { commitCommand } from '../../../src/storage/database/commit';
import { backupBlob, gatherBackup } from '../../../src/storage/files/backup';
import { stagedImportOf } from '../../../src/storage/files/batch';
import { readSagaFile } from '../../../src/storage/files/read-file';
import { GM } from '../../../src/table/model/seat';
import { longCampaign } from '../../table/campaign';
import { RULEBOOKS } from '../../table/rulebooks';
import { edit, roll, sit, takeBack } from '../../table/sit';
import { command, openDevice, random } from '../device';
import { backupText, unwatched } from '../files/whole';

const long = longCampaign(400, 4);
const { id } = long.table;
const other = sit('cards').records;
other.table.id = 'other';

test.each(['announced', 'unannounced'])('a backup made during %s play is of one moment', async (how) => {
  const { database, addTables, openTab, readBackup } = openDevice();
  await addTables([long]);
  const gm = await openTab(id);
  const send =
    how === 'announced'
      ? gm.send
      : (intent) =>
          commitCommand(database, random, {
            rulebook: RULEBOOKS.dice,
            tableId: id,
            seat: GM,
            command: command(intent),
          });
  let played;
  const backup = await gatherBackup(database, id, (share) => {
    if (share > 0.3)
      played ??= Promise.all(
        [
          edit('wren', 'name', 'Renamed'),
          { type: 'addCharacter', sheet: { ...long.sheets[0], id: 'aaa' }, npc: false },
          takeBack(2),
          roll('bram', 'notice'),
        ].map(send),
      );
  });
  await played;
  const file = JSON.parse(await backupBlob(backup).text());
  expect(file).toEqual(await readBackup(id));
  const [{ table, sheets, entries }] = file.tables;
  expect([table.revision, sheets[0].name, sheets.length, entries[1].struck]).toEqual([
    long.table.revision + 4,
    'Renamed',
    long.sheets.length + 1,
    true,
  ]);
});

/** Two tables, with `meanwhile` run half way through the second. */
async function stagedImports(meanwhile = () => {}) {
  const both = (await readSagaFile(new Blob([backupText(other, long)]), unwatched)).tables.map(stagedImportOf);
  const batch = both[1].batches[4];
  const { read } = batch;
  batch.read = async () => (await meanwhile(), read());
  return both;
}
const runImport = async ({ database }, meanwhile) =>
  importTables(database, random, await stagedImports(meanwhile), unwatched);
const killed = (device) => new Promise((resolve) => runImport(device, () => new Promise(() => resolve())));
async function recordCount({ database }) {
  const opened = await database.open();
  return (await Promise.all([...opened.objectStoreNames].map((store) => opened.count(store)))).reduce((a, b) => a + b);
}

test('an import shows nothing until it is whole', async () => {
  const device = openDevice();
  let seen;
  await runImport(device, async () => (seen = await device.listTables()));
  expect(seen).toEqual([]);
  expect((await device.readBackup(null)).tables).toEqual(expect.arrayContaining([other, long]));
  expect(await (await device.database.open()).count('device')).toBe(0);
});

test('an import that fills the device leaves nothing', async () => {
  const device = openDevice();
  await expect(runImport(device, () => Promise.reject(new DOMException('Full', 'QuotaExceededError')))).rejects.toThrow(
    'Full',
  );
  expect(await recordCount(device)).toBe(0);
});

test('after a killed import, the next try is no copy', async () => {
  const device = openDevice();
  await killed(device);
  expect(await device.listTables()).toEqual([]);
  await runImport(device);
  expect((await device.readBackup(null)).tables).toEqual(expect.arrayContaining([other, long]));
});

test('what a killed import left is cleared, once it is plainly not running', async () => {
  const device = openDevice();
  await killed(device);
  await discardAbandoned(device.database);
  expect(await recordCount(device)).toBeGreaterThan(10);
  vi.setSystemTime(Date.now() + 61_000);
  onTestFinished(() => vi.useRealTimers());
  await discardAbandoned(device.database);
  expect(await recordCount(device)).toBe(0);
});

test('of two tabs that import one file at once, one succeeds whole and the other says so', async () => {
  const device = openDevice();
  await expect(runImport(device, () => runImport(openDevice(device.browser)))).rejects.toThrow('no table was added');
  const { tables } = await device.readBackup(null);
  expect(tables).toHaveLength(2);
  expect(tables).toEqual(expect.arrayContaining([other, long]));
});
