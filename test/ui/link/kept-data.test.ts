import { expect, test } from 'vitest';
import { invitePath } from '../../../src/link/protocol/invite';
import { deviceRecord } from '../../../src/storage/database/device-record';
import { seatingKey } from '../../../src/storage/database/tables';
import { Address } from '../../../src/store/device/address';
import { Hosting } from '../../../src/store/link/hosting';
import { Joining } from '../../../src/store/link/joining';
import { SeatList } from '../../../src/store/link/seat-list';
import { OpenTable } from '../../../src/store/table/open-table';
import { Sheets } from '../../../src/store/table/sheets';
import { byId } from '../../../src/table/model/ids';
import { inviteOf, seatGuest } from '../../app/guests';
import { newBrowser } from '../../app/page';
import { settle } from '../../app/settle';
import { showApp } from '../../app/show-app';
import { edit, player, sit } from '../../table/sit';

const wren = { characterId: 'wren', row: null };
const guestOf = (app) => app.state(Joining).guest;
const health = (app) => app.sheetOf('wren').counters.find(({ name }) => name === 'Health');
const recordOf = (app) =>
  deviceRecord(app.stores.surroundings.database, `guest:${app.state(Address).route.invite.room}`);
const hurt = (app) => app.get(Sheets).count('wren', { counterId: health(app).id, how: 'by', amount: -1 });

async function write(app, text) {
  for (const key of text) {
    const { notes } = app.sheetOf('wren');
    await app.get(Sheets).editText(wren, 'notes', notes, notes + key);
  }
  await settle();
}

async function seated(options) {
  const gm = await showApp({ records: sit('dice').send(edit('wren', 'notes', '')).records });
  const ana = await seatGuest(gm, 'wren', { open: showApp, ...options });
  const secondTab = (browser = ana.browser) =>
    showApp({ browser, transport: gm.transport, path: ana.state(Address).path });
  async function cut() {
    gm.transport.cut();
    await settle();
  }
  async function restore() {
    await settle();
    gm.transport.restore();
    await settle();
  }
  return { gm, ana, secondTab, cut, restore };
}

async function ownSheets(app) {
  await app.tap(app.all('button', 'Copy to my own table')[0]);
  return (await app.stored()).flatMap(({ sheets }) => sheets);
}

test.each(['bram', null])(
  'edits that waited are handed back if the GM gives the player %s, and outlast a reload',
  async (id) => {
    const { gm, ana, cut, restore } = await seated();
    await cut();
    await write(ana, 'Has a key.');
    await hurt(ana);
    await gm.get(SeatList).assign(gm.state(Hosting).seating.guests[0].id, id);
    await restore();
    expect(guestOf(ana)).toMatchObject({ online: true, waitingEdits: 0 });
    const again = await ana.reload();
    expect(again.text().match(/did not take some of your changes to Wren Ashdown/g)).toHaveLength(1);
    await again.tap('Discard');
    expect(again.text()).not.toContain('did not take');
    await again.tap('Undo');
    const [sheet] = await ownSheets(again);
    expect([sheet.notes, byId(sheet.counters, health(gm).id).value]).toEqual(['Has a key.', health(gm).value - 1]);
    expect(gm.sheetOf('wren').notes).toBe('');
  },
);

test('an edit to a row that the GM removed is handed back, and the others arrive', async () => {
  const { gm, ana, cut, restore } = await seated();
  const { id, value } = health(gm);
  await cut();
  await hurt(ana);
  await hurt(ana);
  await write(ana, 'Ow');
  await gm.get(OpenTable).send({ type: 'removeRow', characterId: 'wren', list: 'counters', rowId: id });
  await restore();
  expect(gm.sheetOf('wren').notes).toBe('Ow');
  expect(guestOf(ana).handedBack.map(({ character }) => byId(character.sheet.counters, id).value)).toEqual([value - 2]);
});

test.each([[[]], [[0]], [[1]], [[0, 1]]])(
  'edits from two cut-off tabs each arrive once, with tabs %j closed',
  async (closed) => {
    const { gm, ana, secondTab, cut, restore } = await seated();
    const tabs = [ana, await secondTab()];
    const { value } = health(gm);
    await cut();
    for (const [index, words] of ['One. ', 'Two. ', 'Three.'].entries()) {
      await write(tabs[index % 2], words);
      await hurt(tabs[index % 2]);
    }
    await settle();
    for (const tab of tabs)
      expect([tab.sheetOf('wren').notes, health(tab).value]).toEqual(['One. Two. Three.', value - 3]);
    const open = tabs.filter((_, index) => !closed.includes(index));
    for (const index of closed) await tabs[index].stop();
    if (open.length === 0) open.push(await secondTab());
    await restore();
    for (const app of [gm, ...open])
      expect([app.sheetOf('wren').notes, health(app).value]).toEqual(['One. Two. Three.', value - 3]);
    expect((await recordOf(open[0]).read()).outbox).toEqual([]);
  },
);

test('a tab that slept through another’s edits does not write over them', async () => {
  const { gm, ana, secondTab, cut, restore } = await seated();
  const deaf = { ...ana.browser, openChannel: newBrowser().openChannel };
  const asleep = await secondTab(deaf);
  await cut();
  await write(ana, 'Kept.');
  await ana.stop();
  await restore();
  expect([gm, asleep].map((app) => app.sheetOf('wren').notes)).toEqual(['Kept.', 'Kept.']);
});

test('Join in a tab that was left on the form takes up the seat that the browser has', async () => {
  const gm = await showApp({ records: sit('dice').records });
  const path = invitePath(await inviteOf(gm));
  const early = await showApp({ transport: gm.transport, path });
  await seatGuest(gm, 'wren', { open: showApp, browser: early.browser });
  await early.fill('Your name', 'Ana');
  await early.tap('Join');
  expect([early.view().seat, gm.state(Hosting).waiting]).toEqual([player('wren'), []]);
});

test('a removed player who asks again keeps the sheet and its waiting edits, in both tabs', async () => {
  const { gm, ana, secondTab, cut, restore } = await seated();
  const other = await secondTab();
  await cut();
  await write(ana, 'Mine.');
  await gm.get(SeatList).remove(gm.state(Hosting).seating.guests[0]);
  await restore();
  await ana.tap('Ask again', 'Join');
  expect(gm.state(Hosting).waiting).toHaveLength(1);
  const again = await ana.reload();
  for (const tab of [again, other]) expect(tab.text()).toContain('Waiting for the GM');
  expect(again.get(Joining).ownCharacter().sheet.notes).toBe('Mine.');
  expect(await ownSheets(again)).toMatchObject([{ name: 'Wren Ashdown', notes: 'Mine.' }]);
});

test('with storage blocked a player joins, and is warned of edits that only the page holds', async () => {
  const blocked = () => {
    throw new DOMException('Blocked', 'SecurityError');
  };
  const prepare = (page) => Object.defineProperty(page, 'localStorage', { get: blocked });
  const { gm, ana, cut, restore } = await seated({
    prepare,
    browser: { ...newBrowser(), indexedDB: { open: blocked } },
  });
  await write(ana, 'On. ');
  expect(ana.toast()).toBeNull();
  await cut();
  await write(ana, 'Off.');
  expect(ana.toast().text).toContain('Keep this page open');
  await restore();
  expect(gm.sheetOf('wren').notes).toBe('On. Off.');
});

test('kept data with a damaged sheet is set aside as it was, and the seat still works', async () => {
  const { gm, ana } = await seated();
  const record = recordOf(ana);
  const options = await ana.unload();
  await record.update((stored) => ({ ...stored, sheet: { notes: 'Precious' } }));
  const again = await showApp(options);
  await write(gm, 'News');
  expect(again.toast().text).toContain('set aside');
  expect(again.sheetOf('wren').notes).toBe('News');
  expect((await record.read()).unreadable).toMatchObject([{ sheet: { notes: 'Precious' } }]);
});

test('seating that does not parse is left alone, and is kept inside a new link', async () => {
  const gm = await showApp({ records: sit('dice').records });
  const record = deviceRecord(gm.stores.surroundings.database, seatingKey(gm.view().id));
  const odd = { hostKey: 'k'.repeat(25), guests: 'from a later version' };
  await record.update(() => odd);
  await gm.tap('Invite players');
  expect(gm.dialog().texts('alert')[0]).toContain('cannot be read');
  expect(await record.read()).toEqual(odd);
  await gm.tap('Start a new link', 'Replace the link');
  expect(gm.field('Invite link').value).toContain((await record.read()).code);
  expect((await record.read()).unreadable).toEqual(odd);
});
