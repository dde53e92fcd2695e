import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { joinTable } from '../../src/link/guest';
import { hostTable } from '../../src/link/host';
import { admit, assign, turnAway } from '../../src/link/seating';
import { WHOLE_LOG } from '../../src/table/log-query';
import { guestOn, relayOn, settled } from '../server/sockets';
import { cleanDevice, command } from '../storage/device';
import { edit, roll, sit } from '../table/sit';

const until = (check) => vi.waitFor(check, { timeout: 15_000, interval: 10 });
const CODE = 'c'.repeat(25);
let ids = 0;

/** A GM's device with a dice table, open in any number of tabs. */
async function linkedTable(tabCount = 1, records = sit('dice').records) {
  const relay = await relayOn();
  const device = await cleanDevice();
  const [id] = await device.addTables([records]);
  let seating = { hostKey: 'k'.repeat(25), code: CODE, guests: [], barred: [] };
  const tabs = [];
  const at = { relay, state: null, stored: async () => (await device.readBackup(id)).tables[0] };
  at.changeSeating = async (change) => {
    seating = change(seating);
    for (const { host } of tabs) host.review();
  };
  for (let count = 0; count < tabCount; count++) {
    const tab = await device.openTab(id);
    const side = { table: tab.table, tab: `tab${count}`, seating: () => seating, changeSeating: at.changeSeating };
    tabs.push({ ...tab, host: hostTable(relay.origin, side, (state) => (at.state = state)) });
    onTestFinished(tabs.at(-1).host.close);
  }
  await until(() => expect(at.state?.room).toBeTruthy());
  const { room } = at.state;

  at.ask = (name, code = CODE) => {
    const guest = { self: { token: name.padEnd(25, '0'), name, screen: false }, updates: [] };
    const start = { self: guest.self, view: null, sheet: null, entries: [], outbox: [] };
    guest.link = joinTable(relay.origin, { room, code }, start, {
      newId: () => `id${++ids}`,
      keep() {},
      onRefusal() {},
      onChange: (state) => (guest.state = state),
    });
    guest.link.subscribe((update) => guest.updates.push(update));
    guest.send = (intent) => guest.link.send(command(intent));
    onTestFinished(guest.link.close);
    return guest;
  };
  at.seat = async (characterId) => {
    const guest = at.ask(characterId);
    await at.changeSeating((now) =>
      assign(admit(now, { ...guest.self, id: characterId, characterId: null }), characterId, characterId),
    );
    await until(() => expect(guest.state?.online).toBe(true));
    return guest;
  };
  /** A client that speaks the link's messages by hand. */
  at.speak = async (token) => {
    const socket = await guestOn(relay.origin, room);
    const say = (message) => socket.emit('toHost', JSON.stringify(message));
    say({ type: 'hello', stream: 'stream', code: CODE, token, name: 'By hand', screen: false });
    await once(socket, 'fromHost');
    return { socket, say, bodies: () => socket.heard('fromHost').map(([text]) => JSON.parse(text).body) };
  };
  return Object.assign(at, { gm: tabs[0] });
}

test('until admitted, a guest gets nothing of the table and can do nothing', async () => {
  const at = await linkedTable();
  const { socket, say, bodies } = await at.speak('w'.repeat(25));
  say({ type: 'command', id: 'early', intent: roll('wren', 'notice') });
  say({ type: 'readLog', id: 'peek', query: WHOLE_LOG });
  await settled(socket);
  await (await at.seat('bram')).send({ type: 'note', text: 'Hello' });
  expect(bodies()).toEqual([{ type: 'standing', standing: 'waiting' }]);
  expect((await at.stored()).entries.map(({ kind }) => kind)).toEqual(['note']);
});

test('a seat acts for its own character alone, and cannot take another’s', async () => {
  const at = await linkedTable();
  const [wren, bram] = [await at.seat('wren'), await at.seat('bram')];
  for (const intent of [roll('wren', 'notice'), edit('troll', 'name', 'Kitten'), { type: 'takeBack', entryId: 1 }])
    expect(await bram.send(intent)).toMatchObject({ code: 'forbidden' });
  await at.changeSeating((seating) => assign(seating, 'bram', null));
  await until(() => expect(bram.state.free).toEqual(['bram']));
  for (const id of ['wren', 'troll', 'bram']) bram.link.claim(id);
  await until(() => expect(bram.updates.at(-1).view.seat.characterId).toBe('bram'));
  expect(wren.updates.at(-1).view.seat.characterId).toBe('wren');
});

test('a command that is sent again and again to two tabs is applied once', async () => {
  const at = await linkedTable(2);
  const { say, bodies } = await at.speak((await at.seat('wren')).self.token);
  for (let count = 0; count < 5; count++) say({ type: 'command', id: 'same', intent: roll('wren', 'notice') });
  await until(() => expect(bodies().filter(({ type }) => type === 'done')).toHaveLength(10));
  expect((await at.stored()).entries).toHaveLength(1);
});

test('a received rank of 300 is refused by name, and a message that does not parse drops only its sender', async () => {
  const at = await linkedTable();
  const wren = await at.seat('wren');
  const { socket, say, bodies } = await at.speak(wren.self.token);
  say({ type: 'command', id: 'large', intent: edit('wren', 'rank', 300, 'skills', 'notice') });
  await until(() => expect(bodies().at(-1).refusal?.message).toMatch(/rank must be a whole number from 1 to 100/));
  socket.emit('toHost', '{"type":');
  await once(socket, 'disconnect');
  expect(await wren.send(roll('wren', 'notice'))).toBeNull();
});

test('edits wait through a relay restart, and trample none of the GM’s', async () => {
  const at = await linkedTable();
  const wren = await at.seat('wren');
  await at.relay.close();
  await until(() => expect(wren.state.online).toBe(false));
  await wren.send(edit('wren', 'notes', 'Written while away'));
  expect(await wren.send(roll('wren', 'notice'))).toMatchObject({ code: 'link' });
  await at.gm.send(edit('wren', 'concept', 'Pardoned'));

  await relayOn({ port: Number(new URL(at.relay.origin).port) });
  await until(() => expect(wren.state).toMatchObject({ online: true, waitingEdits: 0 }));
  for (const sheet of [wren.link.ownSheet(), (await at.stored()).sheets[0]])
    expect(sheet).toMatchObject({ notes: 'Written while away', concept: 'Pardoned' });
});

test('a removed seat and an old link are told so, and seated guests stay', async () => {
  const at = await linkedTable();
  const [wren, bram] = [await at.seat('wren'), await at.seat('bram')];
  await at.changeSeating((seating) => ({ ...turnAway(seating, bram.self.token), code: 'n'.repeat(25) }));
  const late = at.ask('late');
  await until(() => expect([bram.state.standing, late.state?.standing]).toEqual(['removed', 'replaced']));
  expect(await wren.send(roll('wren', 'notice'))).toBeNull();
});

test('joining costs the same whatever the length of the log', async () => {
  const bytesToJoin = async (length) => {
    const table = sit('dice');
    for (let count = 0; count < length; count++) table.send({ type: 'note', text: 'Rain.' });
    const at = await linkedTable(1, table.records);
    const { say, bodies } = await at.speak((await at.seat('wren')).self.token);
    say({ type: 'readLog', id: 'newest', query: WHOLE_LOG });
    await until(() => expect(bodies().at(-1).type).toBe('page'));
    return JSON.stringify(bodies()).length;
  };
  expect(await bytesToJoin(3000)).toBeLessThan(1.05 * (await bytesToJoin(100)));
});
