import { expect, test } from 'vitest';
import { edit } from '../table/sit';
import { until } from '../until';
import { guestWith, linkedTable } from './linked-table';
import { memoryTransport } from './transport/memory-transport';

const self = { token: 'wren'.padEnd(25, '0'), name: 'Ana', screen: false };
const seating = { guests: [{ ...self, id: 'ana', characterId: 'wren' }] };
const claim = (generation) => ({ generation, id: `claim${generation}` });
const notesAt = async (at) => (await at.stored()).sheets.find(({ id }) => id === 'wren').notes;

test.each([
  [1, 2],
  [2, 1],
])('of hosts %i and %i, in that order, only the higher gets a waiting edit', async (...generations) => {
  const transport = memoryTransport();
  const hosts = {};
  for (const each of generations) hosts[each] = await linkedTable({ transport, seating, claim: claim(each) });
  const { sheets } = await hosts[1].stored();
  const outbox = [{ id: 'waiting', at: 1, intent: edit('wren', 'notes', 'Away') }];
  const guest = guestWith(transport, hosts[1].invite, { self, sheet: sheets.find(({ id }) => id === 'wren'), outbox });
  await until(() => expect(guest.state).toMatchObject({ online: true, waitingEdits: 0 }));
  expect(await notesAt(hosts[2])).toBe('Away');
  expect(await notesAt(hosts[1])).not.toBe('Away');
  expect(guest.data().claim).toEqual(claim(2));
  expect(hosts[1].state).toMatchObject({ connectedTokens: [], rival: { ahead: true, claim: claim(2) } });
});

test('a stranger cannot make a host believe in another copy', async () => {
  const at = await linkedTable({ seating });
  const holding = { claim: claim(9), entries: 1, latestAt: 1 };
  const stranger = await at.speak('stranger'.padEnd(25, '0'), { follows: holding });
  stranger.say({ type: 'rival', proof: 'a guess', holding });
  await until(() => expect(stranger.states.at(-1)).toBe('lost'));
  expect(at.state.rival).toBeNull();
});
