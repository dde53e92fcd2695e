import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { onPath } from '../../scripts/chromium.js';
import { serve } from '../../scripts/serve.js';
import { DEVICES, FRAME_BYTES } from '../../src/link/protocol/envelope';
import { until } from '../until';
import { freePort, redisOn } from './redis-server.js';
import { client, guestOn, hostOn, relayOn, settled } from './sockets';

async function table() {
  const { origin } = await relayOn();
  const { host, room } = await hostOn(origin);
  return { origin, host, room, one: await guestOn(origin, room), other: await guestOn(origin, room) };
}

async function expectToPlay(host, guest) {
  guest.emit('toHost', 'question');
  await until(() => expect(host.heard('fromGuest')).toContainEqual([guest.id, 'question']));
  host.emit('toGuest', guest.id, 'answer');
  await until(() => expect(guest.heard('fromHost')).toEqual([['answer']]));
}

test('messages go from guest to host and from host to one guest, and nowhere else', async () => {
  const { origin, host, one, other } = await table();
  const stranger = (await hostOn(origin, 's'.repeat(25))).host;
  stranger.emit('toGuest', other.id, 'from another table');
  one.emit('toGuest', other.id, 'from a guest');
  one.emit('drop', other.id);
  await expectToPlay(host, one);
  await settled(stranger, one, other);
  expect([...other.heard('fromHost'), ...other.heard('fromGuest'), ...stranger.heard('fromGuest')]).toEqual([]);
});

test('the room’s id, which is in the invite link, does not make its holder the host', async () => {
  const { origin, host, room, one } = await table();
  const poser = await hostOn(origin, room);
  expect(poser.room).not.toBe(room);
  await expectToPlay(host, one);
  expect(poser.host.heard('fromGuest')).toEqual([]);
});

test.each([
  ['size', (guest) => guest.emit('toHost', 'x'.repeat(FRAME_BYTES + 1))],
  ['rate', (guest) => Array.from({ length: 2000 }, () => guest.emit('toHost', 'again'))],
])('a guest past the %s limit is refused, and the others play on', async (reason, offend) => {
  const { host, one, other } = await table();
  offend(one);
  await once(one, 'disconnect');
  expect(one.heard('refused')).toEqual([[reason]]);
  await expectToPlay(host, other);
});

test('the device past the limit of a table is refused', async () => {
  const { origin, host, room, one } = await table();
  for (let devices = 3; devices < DEVICES; devices++) await guestOn(origin, room);
  expect(await once(client(origin, { room }), 'refused')).toEqual(['full']);
  await expectToPlay(host, one);
});

test('a short room id is refused', async () => {
  expect(await once(client((await relayOn()).origin, { room: 'short' }), 'refused')).toEqual(['handshake']);
});

async function startRedis(skip) {
  const bin = onPath('redis-server');
  if (!bin) console.warn('Skipping a test of --redis: there is no redis-server on the PATH.');
  skip(!bin);
  const port = await freePort();
  const start = async () => (await redisOn(port, onTestFinished)).stop;
  return { args: ['--redis', `redis://127.0.0.1:${port}`], start, stop: await start() };
}

test('two relay processes share a table through Redis', async ({ skip }) => {
  const { args } = await startRedis(skip);
  const [first, second] = [await serve({ args }), await serve({ args })];
  onTestFinished(() => Promise.all([first.stop(), second.stop()]));

  const { host, room } = await hostOn(first.origin);
  const [far, near] = [await guestOn(second.origin, room), await guestOn(first.origin, room)];
  await expectToPlay(host, far);
  await expectToPlay(host, near);
  host.emit('drop', far.id);
  await once(far, 'disconnect');
  expect(near.connected).toBe(true);
});

test('without Redis each process plays on, and tables resume when it is back', { tags: 'long' }, async ({ skip }) => {
  const { args, start, stop } = await startRedis(skip);
  const [first, second] = [await serve({ args }), await serve({ args })];
  onTestFinished(() => Promise.all([first.stop(), second.stop()]));
  const { host, room } = await hostOn(first.origin);
  const far = await guestOn(second.origin, room);

  await stop();
  far.emit('toHost', 'stale');
  const near = await guestOn(first.origin, room);
  await expectToPlay(host, near);
  // The Redis client gives up on a queued command after five seconds.
  await setTimeout(6000);
  host.emit('drop', near.id);
  await once(near, 'disconnect');
  expect([host.connected, far.connected]).toEqual([true, true]);

  const redialled = [host, far].map((each) => once(each, 'disconnect').then(() => once(each.connect(), 'connect')));
  await start();
  await Promise.all(redialled);
  await expectToPlay(host, far);
  expect(host.heard('fromGuest').flat()).not.toContain('stale');
});
