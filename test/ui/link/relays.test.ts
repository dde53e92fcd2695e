import { expect, test } from 'vitest';
import { invitePath } from '../../../src/link/protocol/invite';
import { Hosting } from '../../../src/store/link/hosting';
import { Joining } from '../../../src/store/link/joining';
import { inviteOf, seatGuest } from '../../app/guests';
import { showApp } from '../../app/show-app';
import { memoryTransport } from '../../link/transport/memory-transport';
import { player, sit } from '../../table/sit';

const RELAY = 'https://relay.example/';
const installed = (options) =>
  showApp({
    origin: 'https://app.example',
    prepare: (page) => (page.fetch = async () => ({ json: async () => ({ relay: false, addresses: [] }) })),
    ...options,
  });

async function useRelay(gm, address) {
  await gm.fill('Relay address', address);
  await gm.tap('Use this relay');
}

test('a GM on a static host gives a relay once, and the link takes a player there', async () => {
  const relays = { [RELAY]: memoryTransport() };
  let gm = await installed({ records: sit('dice').records, relays });
  await gm.tap('Invite players');
  await useRelay(gm, 'relay.example');
  const link = gm.field('Invite link').value;
  expect(link).toMatch(/^https:\/\/app\.example\/#\/join\//);

  gm = await gm.reload();
  const phone = await installed({ relays, path: new URL(link).hash.slice(1) });
  expect(phone.text()).toContain('Through the relay at relay.example');
  await phone.fill('Your name', 'Ana');
  await phone.tap('Join');
  await gm.tap('Admit');
  await phone.tap('Wren Ashdown');
  expect(phone.view().seat).toEqual(player('wren'));
  expect([gm.transport.frames, phone.transport.frames]).toEqual([[], []]);
});

test('the build’s relay is used until the GM gives another, and players are told of the move', async () => {
  const relays = { [RELAY]: memoryTransport(), 'https://next.example/': memoryTransport() };
  const gm = await installed({ records: sit('cards').records, relays, relay: RELAY });
  const phone = await seatGuest(gm, 'screen', { open: installed, relays });
  expect(relays[RELAY].frames).not.toEqual([]);
  await gm.tap('Invite players');
  await useRelay(gm, 'next.example');
  expect(phone.text()).toContain('The GM has moved to another relay');
  await phone.go(new URL(gm.field('Invite link').value).hash.slice(1));
  expect(phone.state(Joining).guest).toMatchObject({ online: true, standing: 'seated' });
});

test('a laptop that uses another relay gives a link at that relay', async () => {
  const gm = await showApp({ records: sit('dice').records, relay: RELAY });
  await gm.tap('Invite players');
  expect(gm.field('Invite link').value).toContain(`${RELAY}#/join/`);
});

test.each([
  ['ws://192.168.1.9:7242', 'browsers do not let an https page'],
  ['my relay', 'That is not an address'],
])('the relay “%s” is refused with the reason', async (address, reason) => {
  const gm = await installed({ records: sit('dice').records });
  await gm.tap('Invite players');
  await useRelay(gm, address);
  expect(gm.dialog().texts('alert')).toEqual([expect.stringContaining(reason)]);
  expect(gm.state(Hosting).seating).toBeNull();
});

test('an https app that is given a laptop’s link says why it cannot join, and leads to the laptop', async () => {
  const path = invitePath(await inviteOf(await showApp({ records: sit('dice').records })));
  const phone = await installed({ path: '/join' });
  await phone.fill('Invite link', `http://192.168.1.9:7242/#${path}`);
  await phone.tap('Open');
  expect(phone.text()).toContain('browsers do not let an https page');
  expect(phone.one('link', /^Open it at/).href).toBe(`http://192.168.1.9:7242/#${path}`);
});
