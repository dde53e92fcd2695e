import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';

export const GUESTS = 5;
/** About the size of a sealed roll. */
const UPDATE = 'x'.repeat(2700);

export const megabytes = ({ pid }) => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) * 1024e-6;

/** Seats tables of bare clients, who take turns among the relays. A host answers a command with an update to each guest. */
export async function seatTables(count, relays) {
  let [dialled, received] = [0, 0];
  const dial = (auth) =>
    io(relays[dialled++ % relays.length].origin, {
      auth,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
  const tables = [];
  for (let index = 0; index < count; index++) {
    const host = dial({ hostKey: String(index).padStart(25, 'k') });
    const [room] = await once(host, 'room');
    const guests = Array.from({ length: GUESTS }, () => dial({ room }));
    // The next table's host goes to the next relay.
    dialled++;
    host.on(
      'fromGuest',
      (_, text) => text === 'command' && guests.forEach(({ id }) => host.emit('toGuest', id, UPDATE)),
    );
    for (const guest of guests) guest.on('fromHost', () => received++).emit('toHost', 'hello');
    await Promise.all(guests.map((guest) => once(guest, 'connect')));
    tables.push({ host, guests });
  }
  return {
    /** A command a second at each table. Gives the updates sent and received, and the relays' peak memory in all. */
    async play(seconds) {
      let peak = 0;
      for (let round = 0; round < seconds; round++) {
        for (const { guests } of tables) guests[round % GUESTS].emit('toHost', 'command');
        await sleep(1000);
        peak = Math.max(
          peak,
          relays.reduce((sum, relay) => sum + megabytes(relay), 0),
        );
      }
      const sent = count * GUESTS * seconds;
      for (let waits = 0; received < sent && waits < 100; waits++) await sleep(100);
      return { sent, received, peak };
    },
    close() {
      for (const { host, guests } of tables) for (const socket of [host, ...guests]) socket.close();
    },
  };
}
