import { expect, test } from 'vitest';
import { Backups } from '../../../src/store/backup/backups';
import { tablePath } from '../../../src/store/device/route';
import { Imports } from '../../../src/store/library/imports';
import { Library } from '../../../src/store/library/library';
import { Moves } from '../../../src/store/library/moves';
import { previewFile } from '../../../src/store/library/preview';
import { Hosting } from '../../../src/store/link/hosting';
import { Joining } from '../../../src/store/link/joining';
import { NoteTaking } from '../../../src/store/table/notes';
import { Session } from '../../../src/store/table/session';
import { Sheets } from '../../../src/store/table/sheets';
import { outranks } from '../../../src/table/model/claim';
import { GM } from '../../../src/table/model/seat';
import { inviteOf, seatGuest } from '../../app/guests';
import { arriveAt, custodyAt, fileFrom, handOn } from '../../app/moves';
import { settle } from '../../app/settle';
import { startApp } from '../../app/start-app';
import { command } from '../../storage/device';
import { faultyStorage } from '../../storage/faulty';
import { unwatched } from '../../storage/files/whole';
import { longCampaign } from '../../table/campaign';
import { fighting } from '../../table/fight';
import { sit } from '../../table/sit';
import { until } from '../../until';

const note = (app, text) => app.get(NoteTaking).write('note', text);
const notesIn = ({ entries }) => entries.filter(({ kind }) => kind === 'note').map(({ text }) => text);
const notesAt = async (app) => (await app.stored()).map(notesIn);
const seatingAt = (app, id) => app.stores.surroundings.database.use((opened) => opened.get('device', `seating:${id}`));

async function twoDevices(records = sit('dice').records) {
  const laptop = await startApp({ records });
  const phone = await startApp({ size: 'phone', transport: laptop.transport });
  return { laptop, phone, id: laptop.view().id };
}

test.each([
  ['dice', 'wren'],
  ['cards', 'isolde'],
])('a %s table goes to a phone and back while a player edits at home', async (game, characterId) => {
  const { laptop, phone, id } = await twoDevices(sit(game).records);
  const player = await seatGuest(laptop, characterId);
  const { guests } = laptop.state(Hosting).seating;
  const hero = { characterId, row: null };
  const append = (text) => {
    const { notes } = player.sheetOf(characterId);
    return player.get(Sheets).editText(hero, 'notes', notes, notes + text);
  };
  const start = player.sheetOf(characterId).notes;
  const caughtUp = () =>
    until(() => expect(player.state(Joining).guest).toMatchObject({ online: true, waitingEdits: 0 }));
  await note(laptop, 'First evening');

  const out = await fileFrom(laptop, id);
  await until(() => expect(player.state(Joining).guest.online).toBe(false));
  void append(' One.');
  await until(() => expect(player.state(Joining).guest.waitingEdits).toBe(1));
  expect(await arriveAt(phone, out)).toEqual({ tableId: id, outcome: 'added' });
  await caughtUp();
  await note(phone, 'Prepared on the bus');

  const back = await fileFrom(phone, id);
  await until(() => expect(player.state(Joining).guest.online).toBe(false));
  void append(' Two.');
  await until(() => expect(player.state(Joining).guest.waitingEdits).toBe(1));
  expect(await arriveAt(laptop, back)).toEqual({ tableId: id, outcome: 'replaced' });
  await caughtUp();

  const [table, ...others] = await laptop.stored();
  expect(others).toEqual([]);
  expect(notesIn(table)).toEqual(['First evening', 'Prepared on the bus']);
  expect(table.sheets.find((sheet) => sheet.id === characterId).notes).toBe(`${start} One. Two.`);
  expect(laptop.state(Hosting)).toMatchObject({ seating: { guests }, waiting: [] });
  expect(await note(phone, 'Too late')).toBe(false);
});

test('a table comes back exactly as it left the other device, with its fight', async () => {
  const { laptop, phone, id } = await twoDevices(fighting(sit('dice')).records);
  await note(laptop, 'Before');
  await handOn(laptop, phone, id);
  expect(await phone.stored()).toEqual(await laptop.stored());
  const send = (intent) => phone.get(Library).send(id, intent);
  await send({ type: 'correct', entryId: laptop.entries()[0].id, text: 'Corrected' });
  await send({ type: 'note', text: 'After' });
  await handOn(phone, laptop, id);
  const [home] = await laptop.stored();
  expect(home.table.fight).not.toBeNull();
  expect([home]).toEqual(await phone.stored());
  await until(() => expect(notesIn({ entries: laptop.entries() })).toEqual(['After', 'Corrected']));
});

test('a guest’s command that is sent again to the new device counts once', async () => {
  const { laptop, phone, id } = await twoDevices();
  const sent = command({ type: 'note', text: 'Once' });
  const sendTo = (app) => app.state(Session).open.table.connect(GM, 'guest').send(sent);
  await sendTo(laptop);
  await arriveAt(phone, await fileFrom(laptop, id));
  expect(await sendTo(phone)).toBeNull();
  expect(await notesAt(phone)).toEqual([['Once']]);
});

test('a file that is imported twice, late, or where it was made changes nothing', async () => {
  const { laptop, phone, id } = await twoDevices();
  const first = await fileFrom(laptop, id);
  expect(await arriveAt(laptop, first)).toBeUndefined();
  expect(laptop.toast().text).toMatch(/left this device in this file/);
  await arriveAt(phone, first);
  await note(phone, 'Played');
  expect(await arriveAt(phone, first)).toBeUndefined();
  await arriveAt(laptop, await fileFrom(phone, id));
  for (const app of [laptop, phone]) {
    expect(await arriveAt(app, first)).toBeUndefined();
    expect(await notesAt(app)).toEqual([['Played']]);
  }
  expect([(await custodyAt(laptop, id)).state, (await custodyAt(phone, id)).state]).toEqual(['here', 'gone']);
});

test('one file imported on two devices gives them different claims', async () => {
  const { laptop, phone, id } = await twoDevices();
  const [file, tablet] = [await fileFrom(laptop, id), await startApp()];
  for (const app of [phone, tablet]) await arriveAt(app, file);
  expect((await custodyAt(phone, id)).claim).not.toEqual((await custodyAt(tablet, id)).claim);
});

test('a tab that closes in mid-move leaves the table running, and the other copy waiting', async () => {
  const { laptop, phone, id } = await twoDevices();
  await laptop.get(Moves).freeze(id);
  expect(await note(laptop, 'Frozen')).toBe(false);
  await phone.get(Moves).receive(await laptop.get(Moves).pack(id, unwatched), unwatched);
  const again = await laptop.reload();
  expect(await note(again, 'Still here')).toBe(true);
  expect(await phone.get(Library).send(id, { type: 'note', text: 'Not here' })).toBe(false);
  expect(await handOn(again, phone, id)).toBe(true);
  expect(await notesAt(phone)).toEqual([['Still here']]);
});

test('a table that ran again after it was packed cannot be given up', async () => {
  const { laptop, id } = await twoDevices();
  await laptop.get(Moves).freeze(id);
  const tab = await startApp({ browser: laptop.browser, path: tablePath(id) });
  await tab.get(Moves).freeze(id);
  expect(await laptop.get(Moves).giveUp(id, 'a phone')).toBe(false);
});

test('a copy that was taken up outranks the lost one, and is replaced only if it was not played', async () => {
  const { laptop, phone, id } = await twoDevices();
  await arriveAt(phone, await fileFrom(laptop, id));
  await note(phone, 'Phone');
  await laptop.get(Moves).takeUp(id);
  const { claim } = await custodyAt(laptop, id);
  expect(outranks(claim, (await custodyAt(phone, id)).claim)).toBe(true);
  expect((await arriveAt(laptop, await fileFrom(phone, id))).outcome).toBe('replaced');
  expect(outranks((await custodyAt(laptop, id)).claim, claim)).toBe(true);
});

test('a copy that comes back unplayed does not undo play here', async () => {
  const { laptop, phone, id } = await twoDevices();
  await arriveAt(phone, await fileFrom(laptop, id));
  await laptop.get(Moves).takeUp(id);
  await note(laptop, 'Laptop');
  expect((await arriveAt(laptop, await fileFrom(phone, id))).outcome).toBe('behind');
  await handOn(laptop, phone, id);
  expect(await notesAt(phone)).toEqual([['Laptop']]);
});

test('of two copies that were played, both are kept, and the chosen one alone has the seats', async () => {
  const { laptop, phone, id } = await twoDevices();
  const player = await seatGuest(laptop, 'wren');
  await arriveAt(phone, await fileFrom(laptop, id));
  await note(phone, 'Phone');
  const file = await fileFrom(phone, id);
  await laptop.get(Moves).takeUp(id);
  await note(laptop, 'Laptop');
  const { tableId, outcome } = await arriveAt(laptop, file);
  expect(outcome).toBe('rival');
  await laptop.get(Moves).takeUp(tableId);
  expect(await note(laptop, 'Not yet')).toBe(false);
  await laptop.get(Moves).prefer(tableId, id);
  expect(await arriveAt(laptop, file)).toBeUndefined();
  expect((await notesAt(laptop)).sort()).toEqual([['Laptop'], ['Phone']]);
  expect(await seatingAt(laptop, id)).toBeUndefined();
  await until(() => expect(notesIn({ entries: player.entries() })).toEqual(['Phone']));
  await until(() => expect(player.state(Joining).guest.online).toBe(true));
  expect(await note(player, 'Following')).toBe(true);
  await until(() => expect(notesIn({ entries: laptop.entries() })).toEqual(['Following', 'Phone']));
  expect(outranks((await custodyAt(laptop, tableId)).claim, (await custodyAt(laptop, id)).claim)).toBe(true);
});

test('a read-only copy can be backed up, duplicated, binned and erased', async () => {
  const { laptop, phone, id } = await twoDevices();
  await inviteOf(laptop);
  const { hostKey } = await seatingAt(laptop, id);
  const file = await fileFrom(laptop, id);
  await laptop.get(Backups).backUp(id);
  expect(await file.text()).toContain(hostKey);
  expect(await laptop.downloads.at(-1).blob.text()).not.toContain(hostKey);

  await laptop.get(Imports).duplicate(id);
  const library = laptop.get(Library);
  const listed = () => laptop.state(Library).tables;
  const copy = listed().find((table) => table.id !== id);
  expect(await library.rename(copy.id, 'Mine')).toBe(true);

  await library.bin(listed().find((table) => table.id === id));
  await arriveAt(phone, file);
  await handOn(phone, laptop, id);
  expect(listed().map(({ binned }) => binned)).toEqual([false, false]);

  await phone.get(Library).bin(phone.state(Library).tables[0]);
  await phone.get(Library).erase(id);
  expect(await phone.stores.surroundings.database.use((opened) => opened.getAllKeys('device'))).toEqual([]);
});

test('a disk that fills at any write of a replacement leaves the old copy whole, and nothing else', async () => {
  const storage = faultyStorage();
  const { laptop, phone, id } = await twoDevices(longCampaign(70, 3));
  await arriveAt(phone, await fileFrom(laptop, id));
  await note(phone, 'New');
  const file = await previewFile(await fileFrom(phone, id));
  const before = await laptop.stored();
  const { database } = laptop.stores.surroundings;
  let puts = 0;
  for (; ; puts++) {
    storage.after(puts, () => (storage.full = true));
    const arrival = await laptop.get(Moves).importFile(file);
    storage.mend();
    if (arrival) break;
    expect(await laptop.stored()).toEqual(before);
    expect(await database.use((opened) => opened.count('entries'))).toBe(70);
    expect((await custodyAt(laptop, id)).state).toBe('gone');
  }
  // Only what differs is written, so the count stays far below the log's length.
  expect(puts).toBeGreaterThan(5);
  expect(puts).toBeLessThan(35);
  expect(await laptop.stored()).toEqual(await phone.stored());
});

test('a backup replaces an older table, which keeps its seats and goes to the bin, and never a newer one', async () => {
  const { laptop, phone, id } = await twoDevices();
  const backupOf = async (app) => {
    await app.get(Backups).backUp(id);
    return (await previewFile(app.downloads.at(-1).blob)).tables;
  };
  const early = await backupOf(laptop);
  await phone.get(Imports).restore(early);
  await phone.go(tablePath(id));
  for (const text of ['One', 'Two', 'Three']) await note(phone, text);
  const player = await seatGuest(laptop, 'wren');
  await note(laptop, 'Only here');

  expect(await laptop.get(Imports).replace(early[0])).toBeUndefined();
  expect(await laptop.get(Imports).replace((await backupOf(phone))[0])).toBe(id);
  await settle();
  const byBin = (await laptop.stored()).map((each) => [each.table.binned, notesIn(each)]);
  expect(byBin.sort()).toEqual([
    [false, ['One', 'Two', 'Three']],
    [true, ['Only here']],
  ]);
  await until(() => expect(notesIn({ entries: player.entries() })).toEqual(['Three', 'Two', 'One']));
  // The older table's own attachments are not left behind.
  const attachments = (await laptop.stored()).flatMap((each) => each.attachments);
  expect(await laptop.stores.surroundings.database.use((opened) => opened.count('attachments'))).toBe(
    attachments.length,
  );
});
