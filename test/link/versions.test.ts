import { expect, onTestFinished, test } from 'vitest';
import { readGuestData } from '../../src/link/guest/guest-data';
import { PROTOCOL } from '../../src/link/protocol/messages';
import { byId } from '../../src/table/model/ids';
import { fixtureJson, fixtureText } from '../fixtures/format-1';
import { readWhole } from '../storage/files/whole';
import { roll } from '../table/sit';
import { until } from '../until';
import { guestWith, hostSaying, linkedTable, SEAL_SECRET } from './linked-table';
import { memoryTransport } from './transport/memory-transport';

const seating = { ...fixtureJson('mid-play-database.json').stores.device[0][1], sealSecret: SEAL_SECRET };
const data = readGuestData(fixtureJson('guest-belongings.json'), expect.unreachable);
const records = (await readWhole(fixtureText('mid-play-backup.json'))).tables.find(
  ({ table }) => table.game === 'dice',
);

test.each([
  ['an earlier version', 'hostOutdated', { protocol: PROTOCOL - 1 }],
  ['a later version', 'outdated', { protocol: PROTOCOL + 1 }],
])('a guest that hears %s is %s, loses nothing, and is seated once versions match', async (_, standing, message) => {
  const transport = memoryTransport();
  const other = await hostSaying(transport, seating, message);
  const guest = guestWith(transport, other.invite, data);
  await until(() => expect(guest.state).toMatchObject({ standing, online: false, waitingEdits: 3 }));
  guest.link.claim('bram');
  expect(await guest.send(roll('wren', 'notice'))).toMatchObject({ kind: 'cutOff' });
  expect(guest.data()).toEqual(data);
  expect(new Set(other.heard)).toEqual(new Set(['hello']));

  other.close();
  const at = await linkedTable({ transport, records, seating });
  await until(() => expect(guest.state).toMatchObject({ standing: 'seated', online: true, waitingEdits: 0 }));
  expect(byId((await at.stored()).sheets, 'wren').concept).toBe('Written while away');
});

test('a guest follows the GM’s tab of its own version, though an old one answers first', async () => {
  const transport = memoryTransport();
  const old = await hostSaying(transport, seating, { protocol: PROTOCOL - 1 });
  await linkedTable({ transport, records, seating });
  const guest = guestWith(transport, old.invite, data);
  await until(() => expect(guest.state).toMatchObject({ standing: 'seated', online: true, waitingEdits: 0 }));
});

test('text that is not sealed is neither applied nor answered', async () => {
  const at = await linkedTable({ records, seating });
  const hello = fixtureJson('link-messages.json').fromGuest.find(({ type }) => type === 'hello');
  const [heard, states] = [[], []];
  const line = at.transport.join(at.invite.room, {
    receive: (text) => heard.push(JSON.parse(text)),
    state: (state) => states.push(state),
  });
  onTestFinished(line.close);
  const say = (message) => line.send(JSON.stringify(message));
  const before = await at.stored();
  say(hello);
  for (const { id, intent } of fixtureJson('guest-belongings.json').outbox) say({ type: 'command', id, intent });
  expect(await at.stored()).toEqual(before);
  expect(states).toEqual(['open']);
  expect(heard).toEqual([]);
});

test('guests of a later version hear the host’s alone, and strangers among them cannot fill the room', async () => {
  const at = await linkedTable({ records, seating });
  const later = { protocol: PROTOCOL + 1 };
  const guests = [];
  for (let count = 0; count < 13; count++) guests.push(await at.speak(`stranger${count}`, later));
  guests.push(await at.speak(data.self.token, later));
  expect(guests[0].heard).toEqual([{ stream: 'stream', protocol: PROTOCOL }]);
  expect(guests.map(({ states }) => states.at(-1))).toEqual([...Array(12).fill('open'), 'lost', 'open']);
});
