/** @module-tag long */
import { setImmediate as nextTask } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Backups } from '../../src/store/backup/backups';
import { tablePath } from '../../src/store/device/route';
import { Imports } from '../../src/store/library/imports';
import { Moves } from '../../src/store/library/moves';
import { previewFile } from '../../src/store/library/preview';
import { Joining } from '../../src/store/link/joining';
import { NoteTaking } from '../../src/store/table/notes';
import { faultIn } from '../../src/table/records';
import { inviteOf, seatGuest } from '../app/guests';
import { arriveAt, custodyAt, fileFrom, handOn } from '../app/moves';
import { settle } from '../app/settle';
import { startApp } from '../app/start-app';
import { seeded } from '../seeded';
import { faultyStorage } from '../storage/faulty';
import { backupText, readWhole } from '../storage/files/whole';
import { longCampaign } from '../table/campaign';
import { sit } from '../table/sit';
import { until } from '../until';

const ROUNDS = 40;
const IMPORTED = longCampaign(40, 3);
const notesIn = ({ entries }) => entries.filter(({ kind }) => kind === 'note').map(({ text }) => text);

/** Ends an app as a killed tab ends: what it was writing is rolled back, and it never reaches storage again. */
function kill(app, transaction) {
  transaction?.abort();
  const { database } = app.stores.surroundings;
  database.close();
  database.open = () => new Promise(() => {});
}

test.each([1, 2, 3, 4])('through faults, every confirmed change is there exactly once (seed %i)', async (seed) => {
  const random = seeded(seed);
  const pick = (choices) => choices[random(choices.length)];
  const storage = faultyStorage();
  const [game, characterId] = seed % 2 ? ['dice', 'wren'] : ['cards', 'isolde'];
  let gm = await startApp({ records: sit(game).records });
  let guest = await seatGuest(gm, characterId);
  const { transport } = gm;
  const invite = await inviteOf(gm);
  const tableId = gm.view().id;
  const [confirmed, refused, imported, backups] = [[], [], [], []];
  let killed;

  const note = async (app, text) => ((await app.get(NoteTaking).write('note', text)) ? confirmed : refused).push(text);
  const deeds = [
    (name) => note(gm, `GM ${name}`),
    (name) => note(guest, `Guest ${name}`),
    async (name) => {
      const app = gm;
      const file = await previewFile(backupText({ ...IMPORTED, table: { ...IMPORTED.table, id: name, name } }));
      if (await app.get(Imports).restore(file.tables)) imported.push(name);
    },
    async () => {
      const [{ downloads }, due] = [gm, [...confirmed]];
      const count = downloads.length;
      await gm.get(Backups).backUp(tableId);
      if (downloads.length > count) backups.push({ due, file: downloads.at(-1).blob });
    },
  ];
  const faults = [
    () => (storage.full = true),
    () => storage.lose(pick(['now', 'writing', 'saved'])),
    () => transport.cut(),
    () => transport.hold('host'),
    (transaction) => kill((killed = gm), transaction),
  ];

  for (let round = 0; round < ROUNDS; round++) {
    storage.after(random(pick([4, 12, 60])), pick(faults));
    for (let deed = 0; deed < 4; deed++) void pick(deeds)(`r${round}d${deed}`);
    await settle();
    storage.mend();
    transport.cut();
    transport.release();
    if (random(4) === 0) {
      guest = await guest.reload();
      await guest.get(Joining).resume(invite);
    }
    if (killed === gm || random(8) === 0) {
      kill(gm);
      gm = await gm.reload();
    }
    transport.restore();
    await until(() => expect(guest.state(Joining).guest).toMatchObject({ online: true, waitingEdits: 0 }));
  }
  await settle();

  const tables = await (await gm.reload()).stored();
  const notes = notesIn(tables.find(({ table }) => table.id === tableId));
  expect([confirmed, refused, imported, backups].map(({ length }) => length)).not.toContain(0);
  expect(killed).toBeDefined();
  expect(notes).toEqual([...new Set(notes)]);
  expect(notes).toEqual(expect.arrayContaining(confirmed));
  expect(notes.filter((text) => refused.includes(text))).toEqual([]);
  expect(tables.map(faultIn).filter(Boolean)).toEqual([]);

  const others = tables.filter(({ table }) => table.id !== tableId);
  expect(others.map(({ table }) => table.name)).toEqual(others.map(({ table }) => table.id));
  expect(others.map(({ table }) => table.id)).toEqual(expect.arrayContaining(imported));
  for (const { entries } of others) expect(entries).toHaveLength(IMPORTED.entries.length);
  for (const { due, file } of backups)
    expect(notesIn((await readWhole(await file.text())).tables[0])).toEqual(expect.arrayContaining(due));
});

test.each([1, 2, 3, 4])(
  'through faults, a table that moves to and fro runs in one place and loses nothing (seed %i)',
  async (seed) => {
    const random = seeded(seed);
    const pick = (choices) => choices[random(choices.length)];
    const storage = faultyStorage();
    const [game, characterId] = seed % 2 ? ['dice', 'wren'] : ['cards', 'isolde'];
    const first = await startApp({ records: sit(game).records });
    const guest = await seatGuest(first, characterId);
    const { transport } = first;
    const tableId = first.view().id;
    const devices = [first, await startApp({ transport })];
    const [confirmed, refused, endings] = [[], [], new Set()];
    const killed = new Set();
    let running = 0;

    const note = async (app, text) =>
      ((await app.get(NoteTaking).write('note', text)) ? confirmed : refused).push(text);
    const faults = [
      () => (storage.full = true),
      () => storage.lose(pick(['now', 'writing', 'saved'])),
      () => transport.cut(),
      (transaction) => {
        const app = pick(devices);
        killed.add(app);
        kill(app, transaction);
      },
    ];
    const runsAt = async (app) => (await app.stored()).length > 0 && (await custodyAt(app, tableId)).state === 'here';

    for (let round = 0; round < ROUNDS / 2; round++) {
      const [from, to] = [devices[running], devices[1 - running]];
      let file;
      let ended = false;
      const byFile = async () => (file = await fileFrom(from, tableId)) && arriveAt(to, file);
      storage.after(random(pick([6, 20, 60])), pick(faults));
      void note(from, `GM ${round}`);
      void note(guest, `Guest ${round}`);
      // The move is a later tap, made while the notes are still being saved.
      await nextTask();
      void (random(2) ? byFile() : handOn(from, to, tableId)).then(() => (ended = true));
      await until(() => expect(ended || killed.has(from) || killed.has(to)).toBe(true));
      await settle();
      storage.mend();
      for (const [index, app] of devices.entries()) {
        kill(app);
        devices[index] = await app.reload();
      }

      // What the GM does next: import the file again, or take up a copy if neither runs.
      const [sender, receiver] = [devices[running], devices[1 - running]];
      const before = [await runsAt(sender), await runsAt(receiver)];
      expect(before).not.toEqual([true, true]);
      endings.add(before.join());
      if (!before.includes(true)) {
        const arrived = (await custodyAt(receiver, tableId)).state === 'arrived';
        const { next } = await custodyAt(sender, tableId);
        const isCurrent = arrived && (await custodyAt(receiver, tableId)).lineage.at(-1).id === next.id;
        if (file) await arriveAt(receiver, file);
        else await (isCurrent && random(2) ? receiver : sender).get(Moves).takeUp(tableId);
      }
      const after = await Promise.all(devices.map(runsAt));
      expect(after.filter(Boolean)).toHaveLength(1);
      running = after.indexOf(true);
      await devices[running].go(tablePath(tableId));
      transport.cut();
      transport.restore();
      await until(() => expect(guest.state(Joining).guest).toMatchObject({ online: true, waitingEdits: 0 }));
    }
    await settle();

    for (const app of devices) expect((await app.stored()).map(faultIn)).toEqual([null]);
    const notes = notesIn((await devices[running].stored())[0]);
    expect([...endings]).toEqual(expect.arrayContaining(['true,false', 'false,true']));
    expect(confirmed.length).toBeGreaterThan(ROUNDS / 4);
    expect(notes).toEqual([...new Set(notes)]);
    expect(notes).toEqual(expect.arrayContaining(confirmed));
    expect(notes.filter((text) => refused.includes(text))).toEqual([]);
  },
);
