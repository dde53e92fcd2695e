import { expect, onTestFinished, test, vi } from 'vitest';
import { turnAway } from '../../../src/link/host/seating';
import { DEVICES } from '../../../src/link/protocol/envelope';
import { PROTOCOL } from '../../../src/link/protocol/messages';
import { handshakeFrame, isHandshake, keyBytes, PROLOGUE } from '../../../src/link/seal/session';
import { initiate } from '../../../src/link/seal/noise';
import { WHOLE_LOG } from '../../../src/table/log-query';
import { edit, roll } from '../../table/sit';
import { until } from '../../until';
import { guestWith, hostSaying, linkedTable } from '../linked-table';
import { meddlingRelay } from './meddling-relay';

async function seated(options) {
  const relay = meddlingRelay();
  const at = await linkedTable({ transport: relay, ...options });
  return { relay, at, wren: await at.seat('wren'), line: relay.guests[0] };
}

const note = (text) => ({ type: 'note', text });
const told = (guest) => guest.updates.flatMap(({ entries }) => entries.map(({ text }) => text));
const logOf = async (at) => (await at.stored()).entries.map(({ text, kind }) => text ?? kind);
const altered = (frame) => frame.slice(0, 20) + (frame[20] === 'A' ? 'B' : 'A') + frame.slice(21);
const IMPOSTOR = { hostKey: 'k'.repeat(25), sealSecret: 'i'.repeat(50), code: 'c'.repeat(25) };

test('a recording of a relayed evening holds no readable word', async () => {
  const { relay, at, wren } = await seated({ tabCount: 2 });
  const bram = await at.seat('bram');
  await wren.send(edit('wren', 'notes', 'Distrusts the ferryman'));
  await wren.send(roll('wren', 'swordplay'));
  await bram.send(note('Thunder overhead'));
  await bram.link.readLog(WHOLE_LOG);
  // Shorter words turn up in any noise.
  const words = new Set(JSON.stringify([wren.data(), bram.data(), at.invite, 'protocol command']).match(/\w{7,}/g));
  expect([...words]).toEqual(expect.arrayContaining(['ferryman', 'Thunder', 'Ashdown', wren.self.token]));
  const frames = relay.frames.map(({ text }) => text);
  for (const frame of frames) expect(frame).toMatch(/^\*?[\w+/]+=*$/);
  const recording = [...frames, ...frames.map((frame) => Buffer.from(frame, 'base64').toString('latin1'))].join();
  expect([...words].filter((word) => recording.includes(word))).toEqual([]);
});

/** Each takes two frames in a row, and gives what to deliver in their place. */
const MISCHIEF = {
  alters: ([first, second]) => [altered(first), second],
  repeats: ([first, second]) => [first, first, second],
  reorders: ([first, second]) => [second, first],
  'leaves out': ([, second]) => [second],
};

function meddleOnce(relay, side, mischief) {
  const held = [];
  relay.meddle = (from, frame, deliver) => {
    if (from !== side) return deliver(frame);
    if (held.push(frame) < 2) return;
    relay.meddle = null;
    for (const each of mischief(held)) deliver(each);
  };
}

test.each(Object.keys(MISCHIEF))('if the relay %s the host’s frames, the guest starts afresh', async (name) => {
  const { relay, at, wren, line } = await seated();
  meddleOnce(relay, 'host', MISCHIEF[name]);
  await at.gm.send(note('First'));
  await at.gm.send(note('Second'));
  await until(() => expect(wren.updates.filter(({ fresh }) => fresh)).toHaveLength(2));
  expect(told(wren)).toEqual(name === 'repeats' ? ['First'] : []);
  expect(line.sent.filter(isHandshake)).toHaveLength(2);
  expect((await wren.link.readLog(WHOLE_LOG)).entries.map(({ text }) => text)).toEqual(['Second', 'First']);
});

test.each(Object.keys(MISCHIEF))('if the relay %s a guest’s frames, its roll is made once', async (name) => {
  const { relay, at, wren, line } = await seated();
  meddleOnce(relay, 'guest', MISCHIEF[name]);
  const rolling = wren.send(roll('wren', 'notice'));
  void wren.link.readSkills();
  expect(await rolling).toBeNull();
  expect(line.sent.filter(isHandshake)).toHaveLength(2);
  expect(await logOf(at)).toEqual(['roll']);
});

test('a repeated answer to a handshake does not set a session back', async () => {
  const { at, wren, line } = await seated();
  await at.gm.send(note('Once'));
  await until(() => expect(told(wren)).toEqual(['Once']));
  const sent = line.sent.length;
  line.asHost(line.got[0]);
  expect(line.sent).toHaveLength(sent);
  for (const frame of [...line.got]) line.asHost(frame);
  expect(told(wren)).toEqual(['Once']);
});

test('a relay cannot pose as a guest, with its recorded frames or with its token in plain text', async () => {
  const { relay, at, wren, line } = await seated();
  await wren.send(roll('wren', 'notice'));
  wren.link.close();
  const posing = relay.join(at.invite.room, { receive() {}, state() {} });
  onTestFinished(posing.close);
  posing.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL, stream: 's', code: at.invite.code, ...wren.self }));
  posing.send(JSON.stringify({ type: 'command', id: 'forged', intent: roll('wren', 'notice') }));
  for (const frame of line.sent) posing.send(frame);
  await at.gm.send(note('Later'));
  expect(await logOf(at)).toEqual(['roll', 'Later']);
  expect(at.state).toMatchObject({ connectedTokens: [], waiting: [] });
  expect(relay.guests[1].got.map(isHandshake)).toEqual([true]);
});

test('a relay cannot pose as the host, though it has the room’s key', async () => {
  const { relay, at, wren, line } = await seated();
  const removed = { protocol: PROTOCOL, body: { type: 'standing', standing: 'removed' } };
  const impostor = await hostSaying(relay, IMPOSTOR, removed);
  line.asHost(JSON.stringify(removed));
  line.asHost(handshakeFrame(initiate(PROLOGUE, keyBytes(at.invite.key)).message));
  expect(await wren.send(roll('wren', 'notice'))).toBeNull();
  expect([wren.state.standing, impostor.heard]).toEqual(['seated', []]);

  wren.link.close();
  const lured = guestWith(relay, impostor.invite, wren.data());
  await until(() => expect(lured.state?.online).toBe(true));
  expect(impostor.heard).toEqual([]);
});

test('a removed player is sent nothing more, and can open nothing that is sent to others', async () => {
  const { relay, at, wren, line } = await seated();
  const bram = await at.seat('bram');
  await at.changeSeating((seating) => turnAway(seating, wren.self.token));
  await until(() => expect(wren.state.standing).toBe('removed'));
  const got = line.got.length;
  await at.gm.send(note('Behind her back'));
  await until(() => expect(told(bram)).toEqual(['Behind her back']));
  expect(line.got).toHaveLength(got);
  for (const frame of relay.guests[1].got) line.asHost(frame);
  expect([told(wren), wren.state.standing]).toEqual([[], 'removed']);
});

test('a command goes to one of the GM’s tabs, in one frame', async () => {
  const { wren, line } = await seated({ tabCount: 3 });
  const sent = line.sent.length;
  await wren.send(roll('wren', 'notice'));
  expect(line.sent).toHaveLength(sent + 1);
});

test('strangers get few handshakes and lose their places, while a seated guest plays on', async () => {
  const { relay, at, wren, line } = await seated();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => void (vi.useRealTimers(), vi.restoreAllMocks()));
  const states = [];
  for (let count = 0; count < 10; count++) {
    const stranger = relay.join(at.invite.room, { receive() {}, state: (state) => states.push(state) });
    onTestFinished(stranger.close);
    for (let tries = 0; tries < 20; tries++) stranger.send(line.sent[0]);
  }
  line.asHost(altered(line.got.at(-1)));
  expect(await wren.send(roll('wren', 'notice'))).toBeNull();
  expect(relay.guests.slice(1).flatMap(({ got }) => got).length).toBeLessThanOrEqual(2 * DEVICES);
  await vi.advanceTimersByTimeAsync(10_000);
  expect([states.filter((state) => state === 'lost').length, wren.state.online]).toEqual([10, true]);
});

test('a key that no host could have leaves the guest asking for the link again', async () => {
  const { relay, at, wren } = await seated();
  const guest = guestWith(relay, { ...at.invite, key: 'A'.repeat(43) }, { self: wren.self });
  await until(() => expect(guest.state?.standing).toBe('handshake'));
});
