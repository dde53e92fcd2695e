import { inflateSync } from 'node:zlib';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Seating } from '../../src/link/host/seating';
import { deviceRecord } from '../../src/storage/database/device-record';
import { textOfLink } from '../../src/storage/files/character-link';
import { sentenceOf } from '../../src/table/journal/entry-text';
import { WHOLE_LOG } from '../../src/table/log-query';
import { byId } from '../../src/table/model/ids';
import { contentOf, fixtureJson, fixtureText } from '../fixtures/format-1';
import { edit, player, refTo, roll, takeBack } from '../table/sit';
import { cleanBrowser, loadDump, openDevice } from './device';
import { readRescue, readWhole } from './files/whole';

async function fromDatabase(name) {
  const browser = cleanBrowser();
  (await loadDump(browser, fixtureJson(name))).close();
  return openDevice(browser);
}

async function fromBackup(name) {
  const device = openDevice();
  await device.addTables((await readWhole(fixtureText(name))).tables);
  return device;
}

test.each(['backup.json', 'mid-play-backup.json', 'dice-character.json', 'card-character.json'])(
  '%s opens whole',
  async (name) => {
    expect(await readWhole(fixtureText(name))).toMatchObject(contentOf(fixtureJson(name)));
  },
);

test.each(['character-link.txt', 'card-character-link.txt'])('%s opens whole', async (name) => {
  const packed = Buffer.from(fixtureText(name).split('#/character/')[1], 'base64url');
  const content = contentOf(JSON.parse(inflateSync(packed).toString()));
  expect(await readWhole(await textOfLink(fixtureText(name)))).toMatchObject(content);
});

test('a link and a file of one character open alike', async () => {
  expect(await readWhole(await textOfLink(fixtureText('character-link.txt')))).toEqual(
    await readWhole(fixtureText('dice-character.json')),
  );
});

test.each(['', 'mid-play-'])('%sdatabase.json opens whole, and play goes on in it', async (prefix) => {
  const { stores } = fixtureJson(`${prefix}database.json`);
  const device = await fromDatabase(`${prefix}database.json`);
  const content = contentOf(fixtureJson(`${prefix}backup.json`));
  expect(await device.readBackup(null)).toMatchObject(content);
  expect(await readRescue(device.database, undefined)).toMatchObject(content);
  const [[key, seating]] = stores.device;
  const unsealed = v.omit(Seating, ['sealSecret']);
  expect(v.parse(unsealed, await deviceRecord(device.database, key).read())).toMatchObject(seating);
  for (const [id] of stores.tables)
    expect(await (await device.openTab(id)).send({ type: 'note', text: 'Still here' })).toBeNull();
  expect(device.faults).toEqual([]);
});

test('a command with a receipt is not applied again', async () => {
  const device = await fromDatabase('mid-play-database.json');
  const [[[tableId, sender, id]]] = fixtureJson('mid-play-database.json').stores.receipts;
  const before = await device.readBackup(tableId);
  const { connection } = await device.openTab(tableId, player('wren'), sender);
  expect(await connection.send({ id, at: 0, intent: edit('wren', 'concept', 'Twice') })).toBeNull();
  expect(await device.readBackup(tableId)).toEqual(before);
});

describe.each([
  ['database', () => fromDatabase('mid-play-database.json')],
  ['backup', () => fromBackup('mid-play-backup.json')],
])('from the %s of a game in mid-play', (_, open) => {
  async function resume(name) {
    const device = await open();
    const old = fixtureJson('mid-play-backup.json').tables.find(({ table }) => table.name === name);
    const gm = await device.openTab(old.table.id);
    async function play(intent) {
      expect(await gm.send(intent)).toBeNull();
      const [now] = (await device.readBackup(old.table.id)).tables;
      return { ...now, last: now.entries.at(-1) };
    }
    return { old, gm, play };
  }

  test('half-entered dice are finished', async () => {
    const { old, play } = await resume('The Toll Bridge');
    const actionId = old.table.actions.find(({ entering }) => entering).id;
    const { last, table } = await play({ type: 'enterFaces', actionId, faces: [3, 4] });
    expect(last).toMatchObject({ kind: 'roll', side: { real: true } });
    expect(last.side.dice.flatMap(({ faces }) => faces)).toEqual([2, 3, 4]);
    expect(byId(table.actions, actionId)).toBeUndefined();
  });

  test('an awaited answer, a call and a declaration are rolled', async () => {
    const { old, play } = await resume('The Toll Bridge');
    const [answer, call, declaration] = old.table.actions;
    const { entryId } = answer.answers;
    const rollFor = (open, skillId) =>
      play(roll(open.characterId, skillId, {}, { action: refTo({ ...open, secret: false }) }));
    const answered = byId((await rollFor(answer, 'notice')).entries, entryId);
    expect(answered).toMatchObject({ answer: { characterId: 'bram' }, outcome: expect.any(String) });
    expect((await rollFor(call, 'notice')).last).toMatchObject({ words: 'Something moves', difficulty: 3 });
    expect((await rollFor(declaration, 'swordplay')).last).toMatchObject({ words: 'I cut the rope' });
  });

  test('a test that awaits its answer is taken back, and no longer asks for one', async () => {
    const { old, play } = await resume('The Toll Bridge');
    const [{ id, answers }] = old.table.actions;
    const { table, entries } = await play(takeBack(answers.entryId));
    expect(byId(entries, answers.entryId).struck).toBe(true);
    expect(byId(table.actions, id)).toBeUndefined();
  });

  test('pending damage is discarded for, and old wounds heal', async () => {
    const { old, play } = await resume('The Drowned Light');
    const cards = byId(old.table.hands, 'tobias').cards.slice(0, 3);
    await play({ type: 'takeWounds', actionId: 'wounds', characterId: 'tobias', cards });
    const { table } = await play({ type: 'heal', characterId: 'isolde', wounds: 1 });
    expect(byId(table.hands, 'tobias')).toMatchObject({ damage: 0, wounds: 3 });
    expect(byId(table.hands, 'isolde').wounds).toBe(1);
  });

  test('half-entered flips are finished', async () => {
    const { old, play } = await resume('Real deck');
    const { last } = await play({ type: 'enterFlip', actionId: old.table.actions[0].id, card: 'playing:hearts:2:1' });
    expect(last).toMatchObject({ kind: 'play', flips: ['playing:clubs:3:1', 'playing:hearts:2:1'] });
  });

  test('a table and a character come out of the bin', async () => {
    const table = await resume('In the bin');
    expect((await table.play({ type: 'binTable', binned: false })).table.binned).toBe(false);
    const { play } = await resume('The Toll Bridge');
    await play({ type: 'mark', characterId: 'gone', mark: 'binned', value: false });
    expect((await play(roll('gone', 'notice'))).last.name).toBe('Gone Away');
  });

  test.each(['The Toll Bridge', 'The Drowned Light', 'Real deck'])('the events of %s read as before', async (name) => {
    const { old, gm } = await resume(name);
    const events = old.entries.filter(({ kind }) => kind === 'event');
    expect(events).not.toEqual([]);
    for (const event of events) {
      const { entries } = await gm.connection.readLog({ ...WHOLE_LOG, text: event.text });
      expect(sentenceOf(byId(entries, event.id))).toBe(`${event.name}: ${event.text}.`);
    }
  });
});
