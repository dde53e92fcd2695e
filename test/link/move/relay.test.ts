import { expect, onTestFinished, test, vi } from 'vitest';
import { receiveTable } from '../../../src/link/move/receiver';
import { sendTable } from '../../../src/link/move/sender';
import { socketTransport } from '../../../src/link/transport/socket-transport';
import { relayOn } from '../../server/sockets';
import { until } from '../../until';

const SECRETS = { hostKey: 'h'.repeat(25), code: 'c'.repeat(25), sealSecret: 's'.repeat(50) };
const SIZE = 4_000_000;
const works = async () => true;

test('a parcel of many pieces passes the real relay, which drops neither end for size or rate', async () => {
  const transport = socketTransport(`${(await relayOn()).origin}/`);
  const seen = [];
  const leaving = { freeze: works, pack: async () => new Blob([new Uint8Array(SIZE)]), giveUp: works, isGone: works };
  const sender = sendTable(transport, SECRETS, leaving, (progress) => seen.push(progress));
  onTestFinished(sender.close);
  const store = vi.fn(works);
  const arriving = { token: 't'.repeat(25), device: 'a phone', stored: false, store, run: works };
  onTestFinished(receiveTable(transport, sender.invite, arriving, () => {}).close);
  await until(() => expect(seen.at(-1)).toMatchObject({ step: 'checking', connected: true }));
  seen.length = 0;
  await sender.move();
  await until(() => expect(seen.at(-1).step).toBe('done'));
  expect(seen.filter(({ step, connected }) => step !== 'done' && !connected)).toEqual([]);
  expect(store.mock.calls[0][0].size).toBe(SIZE);
});
