import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { hostDirectAndRelayed, joinDirectOrRelayed } from '../../../src/link/direct/with-relay';
import { directGuest } from '../../../src/link/direct/direct-guest';
import { directHost } from '../../../src/link/direct/direct-host';
import { DEVICES, FRAME_BYTES } from '../../../src/link/protocol/envelope';
import { roomOf } from '../../../src/link/protocol/room';
import { memoryTransport } from '../transport/memory-transport';
import { settle, wires } from './wires';

const KEY = 'a-key-that-is-long-enough';
const ROOM = roomOf(KEY);

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => vi.useRealTimers());

/** A host that echoes, and guests that greet it whenever their line opens. */
function table() {
  const [relay, direct] = [memoryTransport(), directHost()];
  const host = { present: new Set(), rooms: [], relayed: [] };
  function open(key = KEY) {
    host.present.clear();
    host.line = hostDirectAndRelayed(direct.host, Promise.resolve(relay.host), (reached) => host.relayed.push(reached))(
      key,
      {
        receive: (guest, text) => host.present.add(guest) && host.line.send(guest, text),
        left: (guest) => host.present.delete(guest),
        state: (room) => host.rooms.push(room),
      },
    );
  }
  function guest() {
    const own = directGuest();
    const self = { heard: [], states: [] };
    self.line = joinDirectOrRelayed(own.join, relay.join)(ROOM, {
      receive: (text) => self.heard.push(text),
      state: (state) => self.states.push(state) && state === 'open' && self.line.send('hello'),
    });
    self.link = async () => {
      const net = wires();
      direct.add(ROOM, net.pipes[0]);
      own.add(ROOM, net.pipes[1]);
      await settle();
      return net;
    };
    self.echoes = async () => {
      await settle();
      self.heard.length = 0;
      self.line.send('echo');
      await settle();
      return self.heard.join() === 'echo';
    };
    return self;
  }
  open();
  return { relay, direct, host, guest, open };
}

test('direct and relayed guests share a table, and losing the relay costs only its own', async () => {
  const { relay, host, guest } = table();
  const [near, far] = [guest(), guest()];
  await near.link();
  expect([await near.echoes(), await far.echoes(), host.present.size]).toEqual([true, true, 2]);
  relay.cut();
  expect([await near.echoes(), await far.echoes(), host.present.size]).toEqual([true, false, 1]);
  expect(host).toMatchObject({ rooms: [ROOM], relayed: [true, false] });
});

test.each([[[0]], [[1]], [[0, 1]]])('a gap that ends %j notice mends by itself', async (noticedBy) => {
  const { relay, host, guest } = table();
  relay.cut();
  const near = guest();
  const net = await near.link();
  net.gap(noticedBy);
  expect(await near.echoes()).toBe(false);
  net.mend();
  expect([await near.echoes(), host.present.size]).toEqual([true, 1]);
});

test('a guest whose pipe closes goes by the relay, until a new pipe comes', async () => {
  const { relay, guest } = table();
  const near = guest();
  (await near.link()).pipes[0].close();
  expect(await near.echoes()).toBe(true);
  await near.link();
  relay.cut();
  expect(await near.echoes()).toBe(true);
});

test('a pipe outlasts a visit to another table, and carries nothing of it', async () => {
  const { relay, host, guest, open } = table();
  relay.cut();
  const near = guest();
  await near.link();
  host.line.close();
  open('the-key-of-another-table');
  expect([await near.echoes(), host.present.size]).toEqual([false, 0]);
  host.line.close();
  open();
  expect(await near.echoes()).toBe(true);
});

test.each([
  ['lost', (near, host) => host.line.drop([...host.present][0])],
  ['size', (near) => near.line.send('a'.repeat(FRAME_BYTES + 1))],
  ['rate', (near) => Array.from({ length: 300 }, () => near.line.send('a'))],
])('a guest who is cut off hears “%s”, and calls again', async (reason, deed) => {
  const { relay, host, guest } = table();
  relay.cut();
  const near = guest();
  await near.link();
  deed(near, host);
  expect([await near.echoes(), host.present.size, near.states.at(-1)]).toEqual([false, 0, reason]);
  vi.advanceTimersByTime(3000);
  expect(await near.echoes()).toBe(true);
});

test('a full table makes room by closing a pipe that is down', async () => {
  const { direct, guest } = table();
  const nets = await Promise.all(Array.from({ length: DEVICES - 1 }, () => guest().link()));
  expect(direct.isFull(ROOM)).toBe(true);
  nets[3].gap();
  expect(direct.isFull(ROOM)).toBe(false);
  await guest().link();
  expect(nets[3].pipes[0].state()).toBe('closed');
});
