import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { serve } from '../../scripts/serve.js';
import { button, LAPTOP } from '../../scripts/page.js';
import { inBrowser, inviteOn } from './browser.js';
import { app } from './build.js';
import { heading, inTurns, median, quantile, row } from './report.js';

const GUESTS = 8;
let ids = 0;
const newId = () => `id${++ids}`;

/** Runs in the page: one durable IndexedDB write. */
async function bareSave(record) {
  window.bare ??= await new Promise((resolve) => {
    const request = indexedDB.open('bare');
    request.onupgradeneeded = () => request.result.createObjectStore('records', { autoIncrement: true });
    request.onsuccess = () => resolve(request.result);
  });
  const start = performance.now();
  const transaction = window.bare.transaction('records', 'readwrite', { durability: 'strict' });
  transaction.objectStore('records').put(record);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  return performance.now() - start;
}

const next = (link, wanted) =>
  new Promise((resolve) => {
    const stop = link.subscribe((update) => wanted(update) && queueMicrotask(() => (stop(), resolve(update))));
  });

await inBrowser(async ({ openRecords, origin }) => {
  const records = app.longCampaign(100, 2 * GUESTS + 2);
  const gm = await openRecords(records, LAPTOP);

  const invite = await inviteOn(gm);
  const guests = [];
  for (const { id } of records.table.roster.filter(({ npc }) => !npc).slice(0, GUESTS)) {
    const self = { token: id.padEnd(25, '_'), name: id, screen: false };
    const link = app.joinTable(app.socketTransport(origin), invite, {
      self,
      cache: app.memoryCache({ self }),
      newId,
      onUnsaved() {},
      onChange() {},
      onRefusal() {},
    });
    await Promise.all([next(link, () => true), button(gm, 'Admit').click()]);
    link.claim(id);
    await next(link, ({ view }) => view.seat.characterId === id);
    guests.push(link);
  }
  await button(gm, 'Close').click();

  const fanOut = await serve({ bin: join(import.meta.dirname, 'fan-out.js') });
  const [sender, ...listeners] = Array.from({ length: GUESTS + 1 }, () =>
    io(fanOut.origin, { transports: ['websocket'], forceNew: true }),
  );
  await Promise.all([sender, ...listeners].map((socket) => once(socket, 'connect')));

  let update;
  const timed = async (work) => {
    await sleep(30);
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  const roll = async () => {
    const arrived = Promise.all(guests.map((link) => next(link, ({ entries }) => entries.length > 0)));
    void guests[0].send({ id: newId(), at: 0, intent: app.roll('wren', 'swordplay') });
    [update] = await arrived;
  };
  const [ours, saves, fans] = await inTurns(100, [
    () =>
      timed(roll).finally(() =>
        gm
          .locator('[data-done=true]')
          .waitFor()
          .then(() => sleep(200)),
      ),
    () => gm.evaluate(bareSave, [records.table, update.entries]),
    () =>
      timed(() =>
        Promise.all([...listeners.map((socket) => once(socket, 'text')), sender.emit('text', JSON.stringify(update))]),
      ),
  ]);

  heading(`A guest’s roll to all ${GUESTS} guests’ views`, 'One save and a bare fan-out');
  row('Median', median(ours), median(saves) + median(fans), 'ms');
  row('95th percentile', quantile(ours, 0.95), quantile(saves, 0.95) + quantile(fans, 0.95), 'ms');
  for (const each of [...guests, sender, ...listeners]) each.close();
  await fanOut.stop();
});
