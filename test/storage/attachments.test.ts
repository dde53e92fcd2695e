import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importTables } from '../../src/storage/database/staged-import';
import { eraseTable } from '../../src/storage/database/tables';
import { backupBlob, gatherBackup } from '../../src/storage/files/backup';
import { stagedImportOf } from '../../src/storage/files/batch';
import { readSagaFile } from '../../src/storage/files/read-file';
import { LIMITS } from '../../src/table/model/limits';
import { GM } from '../../src/table/model/seat';
import { patchBetween } from '../../src/table/model/text-patch';
import { jpeg, portrait, show } from '../table/pictures';
import { bin, player, sit } from '../table/sit';
import { fixtureJson } from '../fixtures/format-2';
import { cleanBrowser, loadDump, openDevice, random } from './device';
import { backupText, readWhole, unwatched } from './files/whole';

const storedIn = async ({ database }) =>
  (await database.use((opened) => opened.getAll('attachments')))
    .flatMap(({ kind, data }) => (kind === 'step' ? [] : data))
    .sort();
const stepsIn = ({ attachments }) => attachments.flatMap(({ kind, id }) => (kind === 'step' ? id : [])).sort();
const write = (pageId, old, next) => ({ type: 'editPage', pageId, field: 'text', patch: patchBetween(old, next) });

async function opened() {
  const device = openDevice();
  const { records } = sit('dice')
    .send(portrait('wren'))
    .send(portrait('troll'))
    .send({ type: 'addPage', pageId: 'map' })
    .send(write('map', '', 'North'))
    .send({ type: 'setPagePicture', pageId: 'map', picture: jpeg('map') });
  const [id] = await device.addTables([records]);
  return { device, id, records, gm: await device.openTab(id) };
}

/** Pushes every earlier step out of the history. */
async function fillHistory(gm) {
  for (let step = 0; step < LIMITS.steps; step++) await gm.send({ type: 'note', text: `Note ${step}` });
}

test('a seat reads only what its view names', async () => {
  const { records, gm } = await opened();
  async function readable(seat) {
    const read = await Promise.all(records.attachments.map(({ id }) => gm.table.connect(seat).readAttachment(id)));
    return read.flatMap((each) => each?.data ?? []);
  }
  for (const seat of [player('wren'), player(null), { role: 'screen' }])
    expect(await readable(seat)).toEqual([jpeg('wren')]);
  await gm.send({ type: 'mark', characterId: 'troll', mark: 'known', value: true });
  await gm.send(show('map', 'North'));
  // The page's own text stays the GM's: players read a copy.
  expect(await readable(player('wren'))).toEqual([jpeg('wren'), jpeg('troll'), jpeg('map')]);
  const [{ id: handoutId, textId }] = gm.updates.at(-1).view.handouts;
  expect((await gm.table.connect(player('wren')).readAttachment(textId)).data).toBe('North');
  await gm.send({ type: 'withdrawHandout', handoutId });
  expect(await gm.table.connect(player('wren')).readAttachment(textId)).toBeNull();
  await gm.send(bin('troll'));
  expect(await readable(player('wren'))).toEqual([jpeg('wren')]);
});

test('what nothing names is deleted once Undo cannot bring it back', async () => {
  const { device, id, gm } = await opened();
  for (const intent of [portrait('wren', jpeg('new')), write('map', 'North', 'South'), bin('troll')])
    await gm.send(intent);
  expect(await storedIn(device)).toContain(jpeg('wren'));
  await fillHistory(gm);
  expect(await storedIn(device)).toEqual(['South', jpeg('map'), jpeg('new'), jpeg('troll')].sort());
  await gm.send({ type: 'eraseCharacter', characterId: 'troll' });
  await gm.send({ type: 'removePage', pageId: 'map' });
  await fillHistory(gm);
  expect(await storedIn(device)).toEqual([jpeg('new')]);
  await gm.send({ type: 'binTable', binned: true });
  await eraseTable(device.database, id);
  expect(await storedIn(device)).toEqual([]);
});

test('a backup is refused for a picture that is no JPEG, or that nothing uses', async () => {
  const { records } = sit('dice').send(portrait('wren'));
  const read = (change) =>
    readWhole(
      backupText({
        ...records,
        attachments: [{ ...records.attachments.find(({ kind }) => kind === 'picture'), ...change }],
      }),
    );
  await expect(read({ data: 'data:image/svg+xml,<svg/>' })).rejects.toThrow(/attachments 1 › data must be a JPEG/);
  await expect(read({ id: 'stray' })).rejects.toThrow(/no character or page uses/);
});

test.each([
  [{ type: 'renameTable', name: 'Renamed' }, 'The butler.'],
  [write('notes', 'The butler.', 'The cook.'), 'The cook.'],
])('format 1’s notes are the first page, and are stored apart from the table: %#', async (intent, text) => {
  const dump = JSON.parse(readFileSync('test/fixtures/format-1/database.json', 'utf8'));
  const [[id, old]] = dump.stores.tables;
  old.notes = 'The butler.';
  dump.stores.tables.length = 1;
  const browser = cleanBrowser();
  (await loadDump(browser, dump)).close();
  const device = openDevice(browser);
  const gm = await device.openTab(id);
  const first = async () => (await gm.connection.readAttachment(gm.updates.at(-1).view.gm.pages[0].textId)).data;
  expect(await first()).toBe('The butler.');
  expect(await gm.send(intent)).toBeNull();
  await fillHistory(gm);
  expect([await first(), await storedIn(device)]).toEqual([text, [text]]);
  expect((await device.readBackup(id)).tables[0].table).not.toHaveProperty('notes');
});

test('notes that a table of format 2 still holds inside it are kept, from a database and from a backup', async () => {
  const notes = { id: 'notes', kind: 'text', data: 'The butler.' };
  function withNotes(table) {
    table.loose = [notes];
    table.pages.push({ id: 'older', title: 'Older', textId: 'notes', pictureId: null, shown: false });
  }
  const [dump, backup] = [fixtureJson('dice-database.json'), fixtureJson('dice-backup.json')];
  withNotes(dump.stores.tables[0][1]);
  withNotes(backup.tables[0].table);
  const browser = cleanBrowser();
  (await loadDump(browser, dump)).close();
  for (const { tables } of [await openDevice(browser).readBackup(null), await readWhole(JSON.stringify(backup))])
    expect(tables[0].attachments).toContainEqual(notes);
});

test('no seat reads a step, or a picture that only the history keeps', async () => {
  const { device, id, records, gm } = await opened();
  await gm.send(portrait('wren', jpeg('new')));
  const old = records.attachments.find(({ data }) => data === jpeg('wren'));
  const steps = stepsIn((await device.readBackup(id)).tables[0]);
  expect(steps).not.toEqual([]);
  for (const seat of [GM, player('wren'), player(null), { role: 'screen' }])
    for (const wanted of [old.id, ...steps]) expect(await gm.table.connect(seat).readAttachment(wanted)).toBeNull();
});

test('only the steps of the history are stored', async () => {
  const { device, id, gm } = await opened();
  await fillHistory(gm);
  await gm.send({ type: 'undo', commandId: gm.updates.at(-1).view.undo.commandId });
  const { history } = (await device.readBackup(id)).tables[0].table;
  const attachments = await device.database.use((database) => database.getAll('attachments'));
  expect(history).toHaveLength(LIMITS.steps - 1);
  expect(stepsIn({ attachments })).toEqual(history.map((step) => step.id).sort());
});

test.each(['a backup', 'a duplicate'])('Undo works in %s, and brings a picture back', async (kind) => {
  const { device, id, gm } = await opened();
  await gm.send(portrait('wren', jpeg('new')));
  const backup = await gatherBackup(device.database, id, unwatched);
  const { tables } = kind === 'a backup' ? await readSagaFile(backupBlob(backup), unwatched) : backup;
  const [copy] = await importTables(device.database, random, tables.map(stagedImportOf), unwatched);
  const { send, updates, connection } = await device.openTab(copy.id);
  expect(await send({ type: 'undo', commandId: updates.at(-1).view.undo.commandId })).toBeNull();
  const { portraitId } = updates.at(-1).view.portraits.find((each) => each.id === 'wren');
  expect((await connection.readAttachment(portraitId)).data).toBe(jpeg('wren'));
});
