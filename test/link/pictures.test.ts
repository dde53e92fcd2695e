import { setImmediate as nextTask } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { jpeg, pageCommands, show } from '../table/pictures';
import { roll, sit } from '../table/sit';
import { linkedTable } from './linked-table';
import { memoryTransport } from './transport/memory-transport';

const PICTURE = jpeg('x'.repeat(480_000));

/** A relay behind the GM's uplink, which carries one frame after another. `longestMs` is the worst wait for it. */
function behindUplink() {
  const open = memoryTransport();
  let freeAt = 0;
  const line = {
    ...open,
    shape: null,
    bytes: 0,
    longestMs: 0,
    host(hostKey, on) {
      const host = open.host(hostKey, on);
      function send(guest, text) {
        if (!line.shape) return host.send(guest, text);
        const now = performance.now();
        freeAt = Math.max(freeAt, now) + (8 * text.length) / (1000 * line.shape.megabits);
        line.bytes += text.length;
        line.longestMs = Math.max(line.longestMs, freeAt - now);
        setTimeout(() => host.send(guest, text), freeAt - now + line.shape.roundTripMs);
      }
      return { ...host, send };
    },
  };
  return line;
}

/** Seats guests before a handout, and from then on fakes time. */
async function showing({ guestCount = 1, megabits, roundTripMs = 60, text = 'North' }) {
  const line = behindUplink();
  const table = sit('dice');
  for (const intent of [...pageCommands('map', text, PICTURE), show('map', text)]) table.send(intent);
  const at = await linkedTable({ transport: line, records: table.records });
  const guests = [];
  for (const id of ['wren', 'b', 'c', 'd', 'e'].slice(0, guestCount)) guests.push(await at.seat(id));
  const now = performance.now();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.advanceTimersByTime(now);
  onTestFinished(() => vi.useRealTimers());
  line.shape = { megabits, roundTripMs };
  return { at, line, guests, ...guests[0].data().view.handouts[0] };
}

async function pass(ms, isDone = () => false) {
  for (let passed = 0; passed < ms && !isDone(); passed += 10) {
    vi.advanceTimersByTime(10);
    for (let task = 0; task < 10; task++) await nextTask();
  }
}

async function timed(work) {
  const [start, result] = [performance.now(), {}];
  void work.then((value) => Object.assign(result, { value, ms: performance.now() - start }));
  await pass(60_000, () => 'ms' in result);
  return result;
}

test('a large handout arrives at 0.5 Mbit/s, and never holds the line for long', async () => {
  const { line, guests, pictureId } = await showing({ megabits: 0.5 });
  const { value, ms } = await timed(guests[0].link.readAttachment(pictureId));
  expect(value.data === PICTURE).toBe(true);
  expect(ms).toBeLessThan(18_000);
  expect(line.longestMs).toBeLessThan(500);
});

test('five guests share a 2 Mbit/s uplink, and a roll passes their pictures', async () => {
  const { line, guests, pictureId } = await showing({ guestCount: 5, megabits: 2 });
  const reading = Promise.all(guests.map(({ link }) => link.readAttachment(pictureId)));
  await pass(3000);
  const rolled = await timed(guests[0].send(roll('wren', 'notice')));
  expect(rolled.value).toBeNull();
  expect(rolled.ms).toBeLessThan(800);
  const { value, ms } = await timed(reading);
  expect(value.map(({ data }) => data === PICTURE)).toEqual(Array(5).fill(true));
  expect(ms).toBeLessThan(17_000);
  expect(line.longestMs).toBeLessThan(800);
});

test('pieces grow on a line that is fast but far', async () => {
  const { guests, pictureId } = await showing({ megabits: 50, roundTripMs: 300 });
  expect((await timed(guests[0].link.readAttachment(pictureId))).ms).toBeLessThan(5000);
});

test('a picture goes on from where it was after each drop', async () => {
  const { line, guests, pictureId } = await showing({ megabits: 2 });
  const reading = guests[0].link.readAttachment(pictureId);
  for (let drop = 0; drop < 3; drop++) {
    await pass(1000);
    line.cut();
    await pass(500);
    line.restore();
  }
  expect((await timed(reading)).value.data === PICTURE).toBe(true);
  // Sealed and in base64, it is a third longer. Each drop costs at most one piece.
  expect(line.bytes).toBeLessThan((4 / 3) * (PICTURE.length + 3 * 64_000) + 30_000);
});

test('a page’s text passes its picture, and is whole wherever it is cut', async () => {
  const text = `a${'🎲"'.repeat(8000)}`;
  const { guests, pictureId, textId } = await showing({ megabits: 0.5, text });
  void guests[0].link.readAttachment(pictureId);
  const { value, ms } = await timed(guests[0].link.readAttachment(textId));
  expect(value.data === text).toBe(true);
  expect(ms).toBeLessThan(3000);
});

test('no more of a handout is sent once the GM hides it', async () => {
  const { at, line, guests, pictureId, id: handoutId } = await showing({ megabits: 0.5 });
  const reading = guests[0].link.readAttachment(pictureId);
  await pass(1000);
  await timed(at.gm.send({ type: 'withdrawHandout', handoutId }));
  expect((await timed(reading)).value).toBeNull();
  expect(line.bytes).toBeLessThan(150_000);
});
