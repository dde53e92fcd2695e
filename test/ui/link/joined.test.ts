import { expect, test } from 'vitest';
import { invitePath } from '../../../src/link/protocol/invite';
import { Hosting } from '../../../src/store/link/hosting';
import { Joining } from '../../../src/store/link/joining';
import { fakeCamera } from '../../app/camera';
import { inviteOf, seatGuest } from '../../app/guests';
import { showApp } from '../../app/show-app';
import { player, sit } from '../../table/sit';

const host = () => showApp({ records: sit('dice').records });

test('a joined table is listed after a reload, opens its seat, and can be forgotten with Undo', async () => {
  const gm = await host();
  let ana = await seatGuest(gm, 'wren', { open: showApp });
  await ana.go('/');
  ana = await ana.reload();
  const { name } = gm.view();
  expect(ana.texts('heading')).toContain('Your tables');
  await ana.tap(`Forget ${name}`);
  expect(ana.all('list', 'Joined tables')).toEqual([]);
  await ana.tap('Undo');
  await ana.tap(ana.one('link', `${name} Dice game · Wren Ashdown`));
  await ana.tap(/^Notice/, /^Roll/);
  expect(gm.entries()).toMatchObject([{ characterId: 'wren' }]);
});

test('Join a table scans a link from another server, and goes through that server', async () => {
  const camera = fakeCamera();
  const gm = await host();
  const path = invitePath(await inviteOf(gm));
  const phone = await showApp({ origin: 'https://app.example', relays: { 'https://gm.example/saga/': gm.transport } });
  await phone.tap('Join a table', 'Scan the code');
  await camera.see('https://menu.example/');
  expect(phone.dialog().texts('alert')).toEqual([expect.stringContaining('not an invite link')]);
  await camera.see(`https://gm.example/saga/#${path}`);
  await phone.fill('Your name', 'Ana');
  await phone.tap('Join');
  expect([gm.state(Hosting).waiting.length, camera.isOn()]).toEqual([1, false]);
});

test('Join a table finds the link in a pasted message', async () => {
  const gm = await host();
  const phone = await showApp({ transport: gm.transport });
  await phone.tap('Join a table');
  await phone.fill('Invite link', `Come along (http://localhost/#${invitePath(await inviteOf(gm))}). See you!`);
  await phone.tap('Open');
  await phone.tap('Use this as the shared screen');
  expect(gm.text()).toContain('A device asks to join as the shared screen.');
  await gm.tap('Admit');
  await phone.go('/');
  expect(phone.in('list', 'Joined tables').text()).toContain('Shared screen');
});

test('a shared screen leaves, with Undo, and becomes a player', async () => {
  const gm = await host();
  const tv = await seatGuest(gm, 'screen', { open: showApp });
  await tv.tap('Menu', 'Leave the table');
  expect([tv.all('list', 'Joined tables'), gm.state(Hosting).connectedTokens]).toEqual([[], []]);
  await tv.tap('Undo');
  expect(tv.state(Joining).guest.online).toBe(true);
  await tv.tap('Menu', 'Become a player');
  await tv.fill('Your name', 'Ana');
  await tv.tap('Join');
  await gm.tap('Admit');
  await tv.tap('Wren Ashdown');
  expect(tv.view().seat).toEqual(player('wren'));
});

test('a screen that has left starts afresh from the link', async () => {
  const gm = await host();
  const tv = await seatGuest(gm, 'screen', { open: showApp });
  await tv.tap('Menu', 'Leave the table');
  await tv.go(invitePath(await inviteOf(gm)));
  expect(tv.texts('heading')).toEqual(['Take a seat at the table']);
});

test('a player who scans again at a new address has their character back in one tap of the GM’s', async () => {
  const gm = await host();
  const old = await seatGuest(gm, 'wren', { origin: 'http://192.168.1.9:7242' });
  const { guests } = gm.state(Hosting).seating;
  const path = invitePath(await inviteOf(gm));
  const ana = await showApp({ origin: 'http://192.168.1.23:7242', transport: gm.transport, path });
  await ana.fill('Your name', 'ana');
  await ana.tap('Join');
  expect(gm.all('button', /^Admit as/)).toEqual([]);

  await old.stop();
  await gm.tap('Admit as Wren Ashdown');
  expect(ana.view().seat).toEqual(player('wren'));
  expect(gm.state(Hosting).seating.guests).toHaveLength(1);
  await gm.tap('Undo');
  expect(gm.state(Hosting).seating.guests).toEqual(guests);
  expect(ana.text()).toContain('Waiting for the GM');
});
