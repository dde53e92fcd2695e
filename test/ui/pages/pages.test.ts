import { expect, onTestFinished, test, vi } from 'vitest';
import { addTables } from '../../../src/storage/database/tables';
import { Exports } from '../../../src/store/library/exports';
import { Imports } from '../../../src/store/library/imports';
import { previewFile } from '../../../src/store/library/preview';
import { Transfers } from '../../../src/store/library/transfers';
import { Roster } from '../../../src/store/table/roster';
import { seatGuest } from '../../app/guests';
import { settle } from '../../app/settle';
import { showApp } from '../../app/show-app';
import { jpeg, pageCommands, portrait } from '../../table/pictures';
import { bin, roll, sit } from '../../table/sit';
import { until } from '../../until';

function prepared() {
  const at = sit('dice').send(portrait('wren')).send(portrait('troll'));
  for (const command of pageCommands('Map', 'Go north.', jpeg('map'))) at.send(command);
  return at.records;
}
const picturesIn = (element) => [...element.querySelectorAll('img')].map((image) => image.getAttribute('src'));
const portraitOn = (app) => picturesIn(app.one('article', 'Character sheet'));
const dataIn = ({ attachments }) =>
  attachments
    .filter(({ kind }) => kind !== 'step')
    .map(({ data }) => data)
    .sort();

/** Gives the attachments that guests have been sent, each in one piece. Frames are sealed, so it looks where a guest reads one. */
function watchMessages() {
  const parse = vi.spyOn(JSON, 'parse');
  onTestFinished(() => parse.mockRestore());
  return () =>
    parse.mock.results
      .filter(({ value }) => value?.body?.type === 'piece')
      .map(({ value }) => JSON.parse(value.body.text).data);
}

test('a handout opens once on a phone, can be opened again after a reload, and is sent once', async () => {
  const sent = watchMessages();
  const gm = await showApp({ records: prepared() });
  const first = await seatGuest(gm, 'wren', { open: showApp });
  await gm.tap('Scene', 'Next page', 'Show the whole page');
  await until(() => expect(picturesIn(first.one('dialog', 'Map'))).toEqual([jpeg('map')]));
  await until(() => expect(first.dialog().text()).toContain('Go north.'));
  await first.tap('Close');
  const wren = await showApp(await first.unload());
  expect(wren.all('dialog')).toEqual([]);
  await wren.tap('Handouts', 'Map');
  expect([picturesIn(wren.one('dialog', 'Map')), portraitOn(wren)]).toEqual([[jpeg('map')], [jpeg('wren')]]);
  expect(sent().toSorted()).toEqual(['Go north.', jpeg('map'), jpeg('wren')].sort());
  await gm.tap('Hide again');
  expect([wren.all('dialog'), wren.all('button', 'Handouts')]).toEqual([[], []]);
  expect(await wren.stores.surroundings.database.use((opened) => opened.count('attachments'))).toBe(1);
});

test('the shared screen holds a handout up until it is put away', async () => {
  const gm = await showApp({ records: prepared() });
  const screen = await seatGuest(gm, 'screen', { open: showApp });
  await gm.tap('Scene', /^Pages/, 'Add a page');
  await gm.fill('Title', 'Letter');
  await gm.fill('Text', 'Come alone.');
  await gm.tap('Done editing the page', 'Show the whole page');
  await until(() => expect(screen.in('article', 'Handout').text()).toMatch(/Letter\s*Come alone/));
  await gm.tap('Put away');
  expect(screen.all('article', 'Handout')).toEqual([]);
  await screen.tap('Handouts', 'Letter');
  expect(screen.dialog().text()).toContain('Come alone.');
});

test('Undo brings back a page, its picture and a portrait', async () => {
  const records = prepared();
  const gm = await showApp({ records });
  await gm.tap('Edit', 'Remove portrait');
  expect(gm.view().portraits.map(({ id }) => id)).toEqual(['troll']);
  await gm.tap('Undo', 'Scene', 'Next page', 'Edit the page', 'Remove picture', 'Undo', 'Remove page');
  expect(gm.view().gm.pages).toHaveLength(1);
  await gm.tap('Undo');
  expect(gm.field('Text').value).toBe('Go north.');
  expect(dataIn((await gm.stored())[0])).toEqual(dataIn(records));
});

test('the log shows a portrait, but not an unknown NPC’s to a player', async () => {
  const at = sit('dice').send(portrait('wren')).send(portrait('troll'));
  at.send(roll('wren', 'stealth')).send(roll('troll', at.sheet('troll').skills[0].id));
  const gm = await showApp({ records: at.records });
  const wren = await seatGuest(gm, 'wren', { open: showApp, size: 'laptop' });
  expect(picturesIn(gm.one('log'))).toEqual([jpeg('wren'), jpeg('troll')]);
  await until(() => expect(picturesIn(wren.one('log'))).toEqual([jpeg('wren')]));
});

test('pictures go with copies and character files, and not with links', async () => {
  const records = prepared();
  const gm = await showApp({ records });
  await gm.get(Imports).duplicate(records.table.id);
  expect((await gm.stored()).map(dataIn)).toEqual([dataIn(records), dataIn(records)]);
  await gm.get(Roster).duplicate(gm.view().roster[0]);
  await settle();
  expect(gm.view().portraits).toHaveLength(3);

  await gm.tap('Menu', 'Export character', 'Save as a file');
  const text = await gm.downloads.at(-1).blob.text();
  const linked = await previewFile(await gm.get(Exports).linkTo(await previewFile(text), 'http://localhost'));
  expect([linked.sheet.id, linked.portrait]).toEqual(['wren', undefined]);
  const other = await showApp({ path: '/import' });
  await other.chooseFile(text);
  await other.tap('Import character');
  await until(() => expect(portraitOn(other)).toEqual([jpeg('wren')]));
});

test('an NPC’s portrait goes with them to another table', async () => {
  const gm = await showApp({ records: prepared() });
  const [id] = await addTables(gm.stores.surroundings.database, gm.stores.surroundings.random, [
    sit('dice', 2).send(bin('troll')).records,
  ]);
  await gm.get(Transfers).copy(id, ['troll'], []);
  expect(dataIn((await gm.stored()).find(({ table }) => table.id === id))).toEqual([jpeg('troll')]);
});
