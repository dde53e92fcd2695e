import { expect, onTestFinished, test, vi } from 'vitest';
import { tablePath } from '../../../src/store/device/route';
import { NewTables } from '../../../src/store/library/new-tables';
import { showApp } from '../../app/show-app';
import { backupText } from '../../storage/files/whole';
import { longCampaign } from '../../table/campaign';
import { sit } from '../../table/sit';
import { until } from '../../until';

/** A file on disk. Its methods are inherited, so that the database can store it. */
function fileHolding(text) {
  const disk = { text, writes: 0 };
  const granted = async () => 'granted';
  disk.handle = Object.create({
    name: 'kept.json',
    queryPermission: granted,
    requestPermission: granted,
    getFile: async () => new File([disk.text], 'kept.json', { lastModified: disk.writes }),
    async createWritable() {
      const chunks = [];
      return new WritableStream({
        write: (chunk) => void chunks.push(chunk),
        close: () => void Object.assign(disk, { text: String(Buffer.concat(chunks)), writes: disk.writes + 1 }),
      });
    },
  });
  disk.names = () =>
    JSON.parse(disk.text)
      .tables.map(({ table }) => table.name)
      .sort();
  return disk;
}

async function choosing(disk, records, button = 'Use a file I have') {
  const gm = await showApp({
    records,
    prepare: (page) =>
      Object.assign(page, {
        showSaveFilePicker: async () => disk.handle,
        showOpenFilePicker: async () => [disk.handle],
      }),
  });
  await gm.tap('Menu', 'Backups', 'Choose a backup file', button);
  return gm;
}

const cards = sit('cards').records;
cards.table.id = 'cards';

test('a file with a table that the device lacks is left alone, until that is restored', async () => {
  const disk = fileHolding(backupText(cards));
  const gm = await choosing(disk, sit('dice').records);
  await until(() => expect(gm.text()).toContain('kept.json holds play that this device lacks, in The Drowned Light'));
  expect(disk.writes).toBe(0);
  await gm.dialog().tap('Restore from the file');
  await until(() => expect(disk.names()).toEqual(['The Drowned Light', 'The Toll Bridge']));
  expect(await gm.stored()).toContainEqual(cards);
  await until(() => expect(gm.text()).toContain('Backed up just now'));
});

test('a rescued table does not replace the file’s longer log', async () => {
  const whole = longCampaign(90, 3);
  const disk = fileHolding(backupText(whole));
  const gm = await choosing(disk, { ...whole, entries: whole.entries.slice(-10) });
  await until(() => expect(gm.text()).toContain('kept.json holds play that this device lacks'));
  expect(disk.writes).toBe(0);
  await gm.dialog().tap('Restore from the file');
  const logLengths = () => JSON.parse(disk.text).tables.map(({ entries }) => entries.length);
  await until(() => expect(logLengths().sort()).toEqual([10, 90]));
});

test('a table leaves the file when the user erases it, and not when the browser loses it', async () => {
  const disk = fileHolding('');
  const gm = await choosing(disk, sit('dice').records, 'Start a new file');
  await gm.tap('Close');
  await gm.get(NewTables).create('dice', 'Erased');
  const lost = await gm.get(NewTables).create('dice', 'Lost');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  async function playThenPause() {
    await gm.write('Rain.');
    await vi.advanceTimersByTimeAsync(15_000);
  }
  await playThenPause();
  await until(() => expect(disk.names()).toHaveLength(3));

  const table = tablePath(gm.view().id);
  await gm.go('/');
  await gm.tap('Delete Erased', /^Erase /, 'Erase for good');
  await gm.go(table);
  await playThenPause();
  await until(() => expect(disk.names()).toEqual(['Lost', 'The Toll Bridge']));

  await (await gm.stores.surroundings.database.open()).delete('tables', lost);
  await playThenPause();
  await until(() => expect(gm.text()).toContain('holds play that this device lacks, in Lost'));
  expect(disk.names()).toEqual(['Lost', 'The Toll Bridge']);
});

test.each([
  ['another program’s file', 'Dear diary'],
  ['a newer backup', backupText(cards).replace(/"format":\d+/, '"format":99')],
  ['a backup with unreadable records', backupText().replace('"unreadable":[]', '"unreadable":[{}]')],
])('%s is never written over', async (_, text) => {
  const disk = fileHolding(text);
  const gm = await choosing(disk, sit('dice').records);
  await until(() => expect(gm.text()).toContain('holds data that cannot be restored here'));
  expect(disk.text).toBe(text);
});
