import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { serve } from '../../scripts/serve.js';
import { heading, row } from './report.js';

const [TABLES, GUESTS, ROUNDS] = [500, 5, 20];
const UPDATE = 'x'.repeat(2000);

const relay = await serve();
const dial = (auth) => io(relay.origin, { auth, transports: ['websocket'], forceNew: true, reconnection: false });
const megabytes = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(relay.pid)])) * 1024e-6;
let received = 0;

/** A host that answers each guest's command with an update to every guest. */
async function seatTable(index) {
  const host = dial({ hostKey: String(index).padStart(25, 'k') });
  const [room] = await once(host, 'room');
  const guests = Array.from({ length: GUESTS }, () => dial({ room }));
  host.on('fromGuest', (_, text) => text === 'command' && guests.forEach(({ id }) => host.emit('toGuest', id, UPDATE)));
  for (const guest of guests) guest.on('fromHost', () => received++).emit('toHost', 'hello');
  await Promise.all(guests.map((guest) => once(guest, 'connect')));
  return { host, guests };
}

const tables = [];
for (let index = 0; index < TABLES; index++) tables.push(await seatTable(index));

let peak = 0;
for (let round = 0; round < ROUNDS; round++) {
  for (const { guests } of tables) guests[round % GUESTS].emit('toHost', 'command');
  await sleep(1000);
  peak = Math.max(peak, megabytes());
}
const sent = TABLES * GUESTS * ROUNDS;
for (let waits = 0; received < sent && waits < 100; waits++) await sleep(100);

heading(`One relay, ${TABLES} tables of ${GUESTS + 1} devices, a command a second at each`, 'Limit, or sent');
row('Peak memory', peak, 300, 'MB', { most: 1 });
row('Updates received', received, sent, '', { least: 1 });
for (const { host, guests } of tables) for (const socket of [host, ...guests]) socket.close();
await relay.stop();
