import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { eraseTable } from '../../src/storage/database/tables';
import { patchBetween } from '../../src/table/model/text-patch';
import { jpeg, page, portrait, show } from '../table/pictures';
import { bin, player, sit } from '../table/sit';
import { cleanBrowser, loadDump, openDevice } from './device';
import { backupText, readWhole } from './files/whole';

const storedIn = async ({ database }) =>
  (await database.use((opened) => opened.getAll('attachments'))).map(({ data }) => data).sort();
const write = (pageId, old, next) => ({ type: 'editPage', pageId, field: 'text', patch: patchBetween(old, next) });

async function opened() {
  const device = openDevice();
  const { records } = sit('dice')
    .send(portrait('wren'))
    .send(portrait('troll'))
    .send(page('map', 'North', jpeg('map')));
  const [id] = await device.addTables([records]);
  return { device, id, records, gm: await device.openTab(id) };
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
  await gm.send(show('map'));
  expect(await readable(player('wren'))).toEqual([jpeg('wren'), jpeg('troll'), 'North', jpeg('map')]);
  await gm.send(show('map', 'hidden'));
  await gm.send(bin('troll'));
  expect(await readable(player('wren'))).toEqual([jpeg('wren')]);
});

test('what nothing names is deleted with the command that drops it', async () => {
  const { device, id, gm } = await opened();
  for (const intent of [portrait('wren', jpeg('new')), write('map', 'North', 'South'), bin('troll')])
    await gm.send(intent);
  expect(await storedIn(device)).toEqual(['South', jpeg('map'), jpeg('new'), jpeg('troll')].sort());
  await gm.send({ type: 'eraseCharacter', characterId: 'troll' });
  await gm.send({ type: 'removePage', pageId: 'map' });
  expect(await storedIn(device)).toEqual([jpeg('new')]);
  await gm.send({ type: 'binTable', binned: true });
  await eraseTable(device.database, id);
  expect(await storedIn(device)).toEqual([]);
});

test('a backup is refused for a picture that is no JPEG, or that nothing uses', async () => {
  const { records } = sit('dice').send(portrait('wren'));
  const read = (change) =>
    readWhole(backupText({ ...records, attachments: [{ ...records.attachments[0], ...change }] }));
  await expect(read({ data: 'data:image/svg+xml,<svg/>' })).rejects.toThrow(/attachments 1 › data must be a JPEG/);
  await expect(read({ id: 'stray' })).rejects.toThrow(/no character or page uses/);
});

test.each([
  [{ type: 'renameTable', name: 'Renamed' }, 'The butler.'],
  [write('notes', 'The butler.', 'The cook.'), 'The cook.'],
])(
  'format 1’s notes are the first page, and leave the table’s record at the first command: %#',
  async (intent, text) => {
    const dump = JSON.parse(readFileSync('test/fixtures/format-1/database.json', 'utf8'));
    const [[id, old]] = dump.stores.tables;
    old.notes = 'The butler.';
    const browser = cleanBrowser();
    (await loadDump(browser, dump)).close();
    const device = openDevice(browser);
    const gm = await device.openTab(id);
    const first = async () => (await gm.connection.readAttachment(gm.updates.at(-1).view.pages[0].textId)).data;
    expect(await first()).toBe('The butler.');
    expect(await gm.send(intent)).toBeNull();
    expect([await first(), await storedIn(device)]).toEqual([text, [text]]);
    expect((await device.readBackup(id)).tables[0].table.loose).toEqual([]);
  },
);
