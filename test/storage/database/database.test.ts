import { wrap } from 'idb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deviceRecord } from '../../../src/storage/database/device-record';
import { FORMAT } from '../../../src/table/model/format';
import { contentOf, fixtureJson } from '../../fixtures/format-1';
import { until } from '../../until';
import { cleanBrowser, loadDump, openDevice } from '../device';
import { readRescue } from '../files/whole';

const dump = fixtureJson('mid-play-database.json');
const [[id]] = dump.stores.tables.filter(([, { game }]) => game === 'dice');

/** A tab of the first release closes its connection when asked, and opens it again when it next needs it. */
async function besideOldTab() {
  const browser = cleanBrowser();
  const old = await loadDump(browser, dump);
  old.addEventListener('versionchange', () => old.close());
  return openDevice(browser);
}

test('the upgrade rewrites no record, and a tab on the old build can no longer open the database', async () => {
  const { database, browser, faults } = await besideOldTab();
  const upgraded = await database.open();
  for (const [store, records] of Object.entries(dump.stores))
    expect(await upgraded.getAll(store)).toEqual(records.map(([, value]) => value));
  await expect(wrap(browser.indexedDB.open(dump.name, 1))).rejects.toMatchObject({ name: 'VersionError' });
  expect(faults).toEqual([]);
});

test('a tab that holds up the upgrade is reported, and work goes on once it closes', async () => {
  const browser = cleanBrowser();
  const frozen = await loadDump(browser, dump);
  const { database, faults, listTables } = openDevice(browser);
  const unblocked = vi.fn();
  database.onUnblocked(unblocked);
  const listing = listTables();
  await until(() => expect(faults).toEqual(['blocked']));
  expect(unblocked).not.toHaveBeenCalled();
  frozen.close();
  expect(await listing).toHaveLength(dump.stores.tables.length);
  expect(unblocked).toHaveBeenCalledOnce();
});

test('tabs on different builds do not hear each other', async () => {
  const { browser, openTab, faults } = await besideOldTab();
  const [gm, other] = [await openTab(id), await openTab(id)];
  const old = browser.openChannel(`saga-table:${id}`);
  onTestFinished(() => old.close());
  old.onmessage = vi.fn();
  old.postMessage(fixtureJson('backup.json').tables[0]);
  await gm.send({ type: 'note', text: 'Rain.' });
  await until(() => expect(other.updates).toHaveLength(2));
  expect(old.onmessage).not.toHaveBeenCalled();
  expect(faults).toEqual([]);
});

test('a tab gives way to a later version, and can still rescue all but the device’s secrets', async () => {
  const { browser, database, openTab, faults } = await besideOldTab();
  const gm = await openTab(id);
  (await wrap(browser.indexedDB.open(dump.name, FORMAT + 1))).close();
  expect(await gm.send({ type: 'note', text: 'Late' })).toMatchObject({ kind: 'storage' });
  expect(faults).toEqual(['newer']);
  const { unreadable } = await readRescue(database, undefined);
  expect(unreadable.map(({ store }) => store).sort()).toEqual([
    'attachments',
    'entries',
    'receipts',
    'sheets',
    'tables',
  ]);
});

test('a dropped table is rescued from its copy, old records and new alike', async () => {
  const { browser, database, openTab, faults } = await besideOldTab();
  const gm = await openTab(id);
  await gm.table.copy.fill();
  await gm.send({ type: 'setOpening', characterId: 'wren', open: true });
  await wrap(browser.indexedDB.deleteDatabase(dump.name));
  expect(await gm.send({ type: 'note', text: 'Late' })).toMatchObject({ kind: 'storage' });
  expect(faults).toEqual(['dropped']);
  const { sheets, entries } = contentOf(
    fixtureJson('mid-play-backup.json').tables.find(({ table }) => table.id === id),
  );
  expect(await readRescue(database, gm.table.copy)).toMatchObject({
    tables: [{ sheets, entries: [...entries, { kind: 'event', characterId: 'wren' }] }],
    unreadable: [],
  });
});

test('a damaged old record, and one of a later format, go in the backup as they were', async () => {
  const { database, readBackup } = await besideOldTab();
  const [, note] = dump.stores.entries.find(([, { kind }]) => kind === 'scene');
  const records = [
    { id: 101, kind: 'event', text: 7 },
    { ...note, id: 102, format: FORMAT + 1 },
  ];
  for (const record of records) await (await database.open()).put('entries', record, [id, record.id]);
  expect((await readBackup(id)).unreadable).toEqual(records);
});

test('a device’s record is watched by its own tabs, and two devices share nothing', async () => {
  const [one, other] = [openDevice(), openDevice()];
  const [near, far] = [vi.fn(), vi.fn()];
  onTestFinished(deviceRecord(other.database, 'key').watch(far));
  onTestFinished(deviceRecord(openDevice(one.browser).database, 'key').watch(near));
  await deviceRecord(one.database, 'key').update(() => 'mine');
  await until(() => expect(near).toHaveBeenCalled());
  expect(await deviceRecord(other.database, 'key').read()).toBeUndefined();
  expect(far).not.toHaveBeenCalled();
});

test('a browser without IndexedDB is reported', async () => {
  const { database, listTables } = openDevice({ ...cleanBrowser(), indexedDB: undefined });
  expect(await listTables().catch((error) => database.reportError(error))).toBe('unavailable');
});
