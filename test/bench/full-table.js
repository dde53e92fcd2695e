import { setTimeout as sleep } from 'node:timers/promises';
import { button, LAPTOP } from '../../scripts/page.js';
import { inBrowser, inviteOn } from './browser.js';
import { app } from './build.js';
import { heading, inTurns, median, quantile, row } from './report.js';

const SIZES = [1, 10, 31];
const [TURNS, SECONDS] = [2, 5];
let ids = 0;

/** It unseals all that it is sent, and parses none of it: on real phones that work is not done on the host's cores. */
function lightGuest(origin, { room, code, key }, characterId) {
  const awaited = new Map();
  const hears = (words) => new Promise((resolve) => awaited.set(words, resolve));
  const self = { token: characterId.padEnd(25, '_'), name: characterId, screen: false };
  const greet = () => line.greet(JSON.stringify({ type: 'hello', protocol: app.PROTOCOL, stream: 's', code, ...self }));
  let say;
  const line = app.sealedGuest(app.socketTransport(origin), room, key, {
    state: (state) => state === 'open' && greet(),
    broken: greet,
    receive(text, reply) {
      say = (message) => reply(JSON.stringify(message));
      for (const [words, resolve] of awaited) if (text.includes(words) && awaited.delete(words)) resolve(text);
    },
  });
  return {
    close: line.close,
    async sit(gm) {
      await Promise.all([hears('"update"'), button(gm, 'Admit').dispatchEvent('click')]);
      say({ type: 'claim', characterId });
      await hears('"update"');
    },
    /** Gives the time from a roll to the host's answer, which follows the roll's result. */
    async roll() {
      const [id, start] = [`id${++ids}`, performance.now()];
      say({ type: 'command', id, intent: app.roll(characterId, 'swordplay') });
      const answer = await Promise.race([hears(`"done","id":"${id}"`), sleep(20_000, 'No answer', { ref: false })]);
      if (!answer.includes('"refusal":null')) throw new Error(answer);
      return performance.now() - start;
    },
  };
}

/** The taps are spread evenly over each second. */
async function tapEverySecond(guests, seconds) {
  const taps = Array.from({ length: seconds * guests.length }, (_, index) =>
    sleep((1000 * index) / guests.length).then(guests[index % guests.length].roll),
  );
  return Promise.all(taps);
}

async function flatOut(guests) {
  const start = performance.now();
  let count = 0;
  const play = async ({ roll }) => {
    // A guest may send 60 messages a second.
    for (; performance.now() - start < 2000; count++) await Promise.all([roll(), sleep(20)]);
  };
  await Promise.all(guests.map(play));
  return (1000 * count) / (performance.now() - start);
}

await inBrowser(async ({ openRecords, origin }) => {
  const records = app.longCampaign(100, 64);
  const players = records.table.roster.filter(({ id, npc }) => !npc && /^(wren|extra)/.test(id));
  for (const member of records.table.roster.filter(({ id, npc }) => npc && id.startsWith('extra')).slice(0, 4))
    players.push(Object.assign(member, { npc: false }));
  const tables = [];
  for (const size of SIZES) {
    const gm = await openRecords(records, LAPTOP);
    const invite = await inviteOn(gm);
    const guests = [];
    for (const { id } of players.slice(0, size)) {
      guests.push(lightGuest(origin, invite, id));
      await guests.at(-1).sit(gm);
    }
    if (guests.length < size) throw new Error('Too few characters.');
    await button(gm, 'Close').click();
    for (let count = 0; count < 15; count++) await guests[count % size].roll();
    tables.push(guests);
  }

  // The pause lets a table's animation end before the next table's turn.
  const compare = async (turns, measure) =>
    (
      await inTurns(
        turns,
        tables.map((guests) => () => sleep(400).then(() => measure(guests))),
      )
    ).map((each) => each.flat());
  const alone = await compare(15, (guests) => guests.at(-1).roll());
  const busy = await compare(TURNS, (guests) => tapEverySecond(guests, SECONDS));
  const most = await flatOut(tables[1]);

  heading('A sealed roll, to its answer', 'With one guest');
  for (const [index, size] of [...SIZES.entries()].slice(1)) {
    row(`${size} guests, one rolling`, median(alone[index]), median(alone[0]), 'ms', { most: 2 });
    row(`${size} guests, each rolling once a second`, median(busy[index]), median(busy[0]), 'ms', { most: 2 });
    row('The same, 95th percentile', quantile(busy[index], 0.95), quantile([...alone[0], ...busy[0]], 0.95), 'ms');
  }
  console.log(`\nWith ${SIZES[1]} guests rolling without a pause, the host answers ${Math.round(most)} a second.`);
  for (const guest of tables.flat()) guest.close();
});
