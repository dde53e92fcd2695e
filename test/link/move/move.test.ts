import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { VERSION } from '../../../src/link/move/messages';
import { receiveTable } from '../../../src/link/move/receiver';
import { LINK_MINUTES, PATIENCE_MS, sendTable } from '../../../src/link/move/sender';
import { wordsOf } from '../../../src/link/move/words';
import { FRAME_BYTES } from '../../../src/link/protocol/envelope';
import { inviteIn, invitePath, moveIn } from '../../../src/link/protocol/invite';
import { sealedGuest } from '../../../src/link/seal/sealed-guest';
import { directGuest } from '../../../src/link/direct/direct-guest';
import { directHost } from '../../../src/link/direct/direct-host';
import { wires } from '../direct/wires';
import { memoryTransport } from '../transport/memory-transport';

const SECRETS = { hostKey: 'h'.repeat(25), code: 'c'.repeat(25), sealSecret: 's'.repeat(50) };
const PARCEL = `The table ${randomBytes(60_000).toString('hex')}`;

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => vi.useRealTimers());

async function settle() {
  for (let turn = 0; turn < 60; turn++) await setImmediate();
}

/** `at` hears of each step that either end reaches, as "sender packing". */
async function offer({ transport = memoryTransport(), parcel = PARCEL, at = () => {}, ...faults } = {}) {
  const old = { custody: 'here', progress: null };
  const become = (state) => Boolean((old.custody = state));
  const sender = sendTable(
    transport,
    SECRETS,
    {
      freeze: async () => become('leaving'),
      pack: async () => new Blob([parcel]),
      thaw: async () => become('here'),
      giveUp: async (device) => become('gone') && Boolean((old.wentTo = device)),
      isGone: async () => old.custody === 'gone',
      ...faults,
    },
    (progress) => at(`sender ${(old.progress = progress).step}`, progress),
  );
  onTestFinished(sender.close);

  /** Given a device again, it is that device after a reload. */
  async function open(device = { token: randomBytes(16).toString('hex'), custody: null }, more = {}) {
    device.line?.close();
    device.line = receiveTable(
      transport,
      sender.invite,
      {
        token: device.token,
        device: 'a phone',
        stored: device.custody === 'arrived',
        async store(blob) {
          Object.assign(device, { text: await blob.text(), custody: 'arrived' });
          return true;
        },
        run: async () => Boolean((device.custody = 'here')),
        ...more,
      },
      (progress) => at(`receiver ${(device.progress = progress).step}`, progress),
    );
    onTestFinished(device.line.close);
    await settle();
    return device;
  }
  async function move() {
    await sender.move();
    await settle();
  }
  return { transport, sender, old, open, move };
}

/** Runs a move, and does `deed` once, on reaching `step`. Sending counts only from its second piece. */
async function interrupted(step, deed) {
  let done = false;
  const run = await offer({
    at(reached, { percent }) {
      if (done || reached !== step || (step.endsWith('sending') && percent === 0)) return;
      done = true;
      deed(run);
    },
  });
  run.phone = await run.open();
  await run.move();
  expect(done).toBe(true);
  return run;
}

const STEPS = ['packing', 'sending', 'storing', 'handing'].flatMap((step) => [`sender ${step}`, `receiver ${step}`]);

function expectMoved({ old, phone }) {
  expect([old.custody, phone.custody, phone.text === PARCEL]).toEqual(['gone', 'here', true]);
}

test('both show the same words, nothing is read before the tap, and the table arrives whole and sealed', async () => {
  const pack = vi.fn(async () => new Blob([PARCEL]));
  const { old, open, move, transport } = await offer({ pack });
  await move();
  const phone = await open();
  expect(phone.progress).toMatchObject({ step: 'checking', words: old.progress.words });
  expect(old.progress.words).toMatch(/^\w+ \w+ \w+ \w+$/);
  expect([old.custody, pack.mock.calls.length]).toEqual(['here', 0]);
  await move();
  expectMoved({ old, phone });
  expect([old.progress.step, phone.progress.step, old.wentTo]).toEqual(['done', 'done', 'a phone']);
  expect(JSON.stringify(transport.frames)).not.toMatch(/The table|VGhlIHRhYmxl|a phone/);
});

test('there are 64 different words', () => {
  const firsts = Array.from({ length: 256 }, (_, byte) => wordsOf(btoa(String.fromCharCode(byte).repeat(6))));
  expect(new Set(firsts).size).toBe(64);
});

test('a move’s link is no invite, and an invite is no move', async () => {
  const { invite } = (await offer()).sender;
  expect([moveIn(invitePath(invite)), inviteIn(invitePath(invite))]).toEqual([invite, null]);
  expect(moveIn(invitePath({ ...invite, move: undefined }))).toBeNull();
});

test('a large table goes in pieces that fit the relay, and over a direct link too', async () => {
  const parcel = 'x'.repeat(1_600_000);
  const relayed = await offer({ parcel });
  const phone = await relayed.open();
  await relayed.move();
  expect(phone.text === parcel).toBe(true);
  expect(Math.max(...relayed.transport.frames.map(({ text }) => text.length))).toBeLessThan(FRAME_BYTES);

  const [host, guest, { pipes }] = [directHost(), directGuest(), wires()];
  const direct = await offer({ transport: { host: host.host, join: guest.join } });
  host.add(direct.sender.invite.room, pipes[0]);
  guest.add(direct.sender.invite.room, pipes[1]);
  direct.phone = await direct.open();
  await direct.move();
  expectMoved(direct);
});

test.each(STEPS)('a drop at “%s” is mended, and the move goes on', async (step) => {
  const run = await interrupted(step, ({ transport }) => transport.cut());
  run.transport.restore();
  await settle();
  expectMoved(run);
});

test('after a drop, only the missing pieces are sent', async () => {
  const { transport } = await interrupted('receiver sending', (run) => run.transport.cut());
  transport.restore();
  await settle();
  const sent = transport.frames.reduce((sum, { text }) => sum + text.length, 0);
  expect(sent).toBeLessThan(PARCEL.length * (4 / 3) ** 2 * 1.1);
});

test.each(STEPS)('a cut for good at “%s” never leaves two running tables, or none that is whole', async (step) => {
  const { old, phone } = await interrupted(step, ({ transport }) => transport.cut());
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  if (step === 'sender handing') expect([old.custody, phone.custody]).toEqual(['gone', 'arrived']);
  else expect([old.custody, old.progress.ending]).toEqual(['here', 'lost']);
  expect(phone.custody).not.toBe('here');
});

test.each(STEPS)('the receiver reloads at “%s”, and the move goes on', async (step) => {
  const run = await interrupted(step, ({ phone }) => phone.line.close());
  await run.open(run.phone);
  expectMoved(run);
});

test.each(STEPS)('the GM closes the dialog at “%s”, and one device runs the table', async (step) => {
  const run = await interrupted(step, ({ sender }) => queueMicrotask(sender.close));
  if (step === 'sender handing') return expectMoved(run);
  expect([run.old.custody, run.phone.progress.ending]).toEqual(['here', 'cancelled']);
  expect(run.phone.custody).not.toBe('here');
});

test('a copy that was taken up again while the line was down is not handed over when it mends', async () => {
  const { old, phone, transport } = await interrupted('sender handing', (run) => run.transport.cut());
  old.custody = 'here';
  transport.restore();
  await settle();
  expect([phone.custody, phone.progress.ending]).toEqual(['arrived', 'cancelled']);
});

test('a second device gets no words and no table, before the move or after it', async () => {
  const { old, open, move } = await offer();
  const phone = await open();
  const second = await open();
  expect(old.progress.words).toBe(phone.progress.words);
  await move();
  expectMoved({ old, phone });
  for (const other of [second, await open()])
    expect(other).toMatchObject({ custody: null, progress: { ending: 'taken', words: '' } });
});

test.each([
  ['its timer has run out', (ms) => vi.advanceTimersByTime(ms)],
  ['the device slept through it', (ms) => vi.setSystemTime(Date.now() + ms)],
])('a link expires when %s, opened or not', async (_, pass) => {
  const [unopened, opened] = [await offer(), await offer()];
  const early = await opened.open();
  pass(LINK_MINUTES * 60_000);
  await opened.move();
  const late = await unopened.open();
  expect([early.progress.ending, late.progress.ending, opened.old.custody]).toEqual(['expired', 'expired', 'here']);
});

test.each([
  [{ protocol: VERSION.protocol + 1 }, 'senderOlder'],
  [{ format: VERSION.format - 1 }, 'receiverOlder'],
])('a device of the version %j is told who must update, and does not use up the link', async (version, reason) => {
  const { transport, sender, old, open } = await offer();
  const { room, code, key } = sender.invite;
  const heard = [];
  const line = sealedGuest(transport, room, key, {
    receive: (text) => heard.push(JSON.parse(text)),
    state: () => line.greet(JSON.stringify({ type: 'hello', code, ...VERSION, ...version })),
  });
  await settle();
  line.close();
  expect([heard, old.progress.ending]).toEqual([[{ type: 'end', reason }], reason]);
  expect((await open()).progress.step).toBe('checking');
});

test.each([
  ['packing', { pack: async () => null }, {}, 'unsent'],
  ['giving up', { giveUp: async () => false }, {}, 'unsent'],
  ['storing', {}, { store: async () => false }, 'unstored'],
])('if %s fails, both are told and the table stays', async (_, faults, more, ending) => {
  const { old, open, move } = await offer(faults);
  const phone = await open(undefined, more);
  await move();
  expect([old.custody, old.progress.ending, phone.progress.ending]).toEqual(['here', ending, ending]);
});
