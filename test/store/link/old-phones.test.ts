import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readGuestData } from '../../../src/link/guest/guest-data';
import { inviteIn } from '../../../src/link/protocol/invite';
import { guestRecord } from '../../../src/storage/database/guest-record';
import { tablePath } from '../../../src/store/device/route';
import { Hosting } from '../../../src/store/link/hosting';
import { Joining } from '../../../src/store/link/joining';
import { byId } from '../../../src/table/model/ids';
import { inviteOf } from '../../app/guests';
import { newBrowser } from '../../app/page';
import { settle } from '../../app/settle';
import { startApp } from '../../app/start-app';
import { contentOf, fixtureJson, fixtureText } from '../../fixtures/format-1';
import { loadDump } from '../../storage/device';
import { faultyStorage } from '../../storage/faulty';
import { until } from '../../until';

const format2 = (name) => JSON.parse(readFileSync(`test/fixtures/format-2/${name}.json`, 'utf8'));
const seatKeys = ({ browser }) => [...browser.local.keys()].filter((key) => key.startsWith('saga-table:seat:'));
const guestOf = (app) => app.state(Joining).guest;

async function openPhone(local, invite, options = {}) {
  const phone = await startApp({ browser: { ...newBrowser(), local: new Map(Object.entries(local)) }, ...options });
  await phone.get(Joining).resume(invite);
  await settle();
  return phone;
}

async function openGm(dump, tableId) {
  const browser = newBrowser();
  (await loadDump(browser, dump)).close();
  return startApp({ browser, path: tablePath(tableId) });
}

async function storedData(phone, { room }) {
  const record = guestRecord(phone.stores.surroundings.database, room, () => phone.page.localStorage);
  return readGuestData(await record.read(), expect.unreachable);
}

function phoneOf(game) {
  const { url, localStorage: local } = format2(`${game}-phone`);
  const invite = inviteIn(url.split('#')[1]);
  const seatKey = `saga-table:seat:${invite.room}`;
  return { local, invite, seatKey, seat: JSON.parse(local[seatKey]) };
}

async function expectEditToArrive(gm, phone, characterId, concept) {
  await until(() => expect(guestOf(phone)).toMatchObject({ standing: 'seated', online: true, waitingEdits: 0 }));
  await settle();
  const { sheets } = (await gm.stored()).find(({ table }) => table.id === gm.view().id);
  expect(byId(sheets, characterId).concept).toBe(concept);
  expect(gm.state(Hosting).waiting).toEqual([]);
  expect(seatKeys(phone)).toEqual([]);
  return byId(sheets, characterId);
}

test.each(['dice', 'card'])('a %s phone of format 2 opens whole, and its edit arrives from its seat', async (game) => {
  const { local, invite, seat } = phoneOf(game);
  const gm = await openGm(format2(`${game}-database`), seat.view.id);
  const first = await openPhone(local, invite, { transport: gm.transport });
  expect(seatKeys(first)).toEqual([]);

  const phone = await first.reload();
  await phone.get(Joining).resume(invite);
  const { self, key, sheet, circumstances, entries, view } = await storedData(phone, invite);
  expect({ self, key, circumstances }).toEqual({ self: seat.self, key: seat.key, circumstances: seat.circumstances });
  expect([sheet.id, view.seat, entries.length]).toEqual([seat.sheet.id, seat.view.seat, seat.entries.length]);
  expect(phone.get(Joining).ownCharacter().sheet.concept).toBe('Written while cut off');

  await inviteOf(gm);
  await expectEditToArrive(gm, phone, seat.sheet.id, 'Written while cut off');
});

test('a phone of format 1 opens whole, and after one more scan its edits arrive from its seat', async () => {
  const old = fixtureJson('guest-belongings.json');
  const gm = await openGm(fixtureJson('mid-play-database.json'), old.view.id);
  const invite = await inviteOf(gm);
  const keyless = { ...invite, key: null };
  const local = { [`saga-table:seat:${invite.room}`]: fixtureText('guest-belongings.json') };
  const sent = gm.transport.frames.length;
  const phone = await openPhone(local, keyless, { transport: gm.transport });
  expect(guestOf(phone)).toMatchObject({ standing: 'keyless', waitingEdits: 3 });
  expect(gm.transport.frames).toHaveLength(sent);
  expect(await storedData(phone, invite)).toMatchObject(contentOf(old));

  await phone.get(Joining).resume(invite);
  const { gear } = await expectEditToArrive(gm, phone, 'wren', 'Written while away');
  const added = old.outbox.find(({ intent }) => intent.type === 'addRow').intent.row;
  expect(gear.map(({ id }) => id)).toEqual(['letter', added.id]);

  await phone.get(Joining).resume(keyless);
  await until(() => expect(guestOf(phone)).toMatchObject({ standing: 'seated', online: true }));
});

test('with the disk full the seat opens, and the old keys stay until a write succeeds', async () => {
  const { local, invite } = phoneOf('dice');
  const storage = faultyStorage();
  storage.full = true;
  const phone = await openPhone(local, invite);
  expect(guestOf(phone)).toMatchObject({ standing: 'seated', waitingEdits: 1 });
  expect(seatKeys(phone)).toHaveLength(2);
  storage.mend();
  await phone.get(Joining).resume(invite);
  expect(seatKeys(phone)).toEqual([]);
  expect((await storedData(phone, invite)).outbox).toHaveLength(1);
});

test('old keys that come back after the move add nothing twice, and a hand-back is kept', async () => {
  const { local, invite, seatKey, seat } = phoneOf('dice');
  const item = { id: 'back', character: { sheet: seat.sheet, ...seat.circumstances }, commandIds: ['back'] };
  const keys = { ...local, [`${seatKey}:back:back`]: JSON.stringify({ format: 2, order: 1, item }) };
  const first = await openPhone(keys, invite);
  for (const [key, text] of Object.entries(keys)) first.browser.local.set(key, text);
  const phone = await first.reload();
  await phone.get(Joining).resume(invite);
  expect(guestOf(phone)).toMatchObject({ waitingEdits: 1, handedBack: [{ id: 'back' }] });
  expect(seatKeys(phone)).toEqual([]);
});

test('text that is not JSON is kept as it was', async () => {
  const { local, invite, seatKey } = phoneOf('dice');
  const cut = local[seatKey].slice(0, -9);
  const phone = await openPhone({ ...local, [seatKey]: cut, [`${seatKey}:back:odd`]: '{"item":' }, invite);
  expect(phone.toast().text).toContain('set aside');
  expect((await storedData(phone, invite)).unreadable).toMatchObject([{ self: cut }]);
  expect(seatKeys(phone).map((key) => key.split(':')[3])).toEqual(['waiting', 'back']);
});

test('a stored notice to reload is not taken for the table', async () => {
  const old = fixtureJson('guest-belongings.json');
  const { invite, seatKey } = phoneOf('dice');
  const text = JSON.stringify({ ...old, view: { ...old.view, id: 'reload-notice' } });
  const phone = await openPhone({ [seatKey]: text }, invite);
  expect(await storedData(phone, invite)).toMatchObject({ self: old.self, view: null });
});
