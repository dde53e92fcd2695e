import { expect, test } from 'vitest';
import { invitePath } from '../../../src/link/protocol/invite';
import { Offline } from '../../../src/store/device/offline';
import { Hosting } from '../../../src/store/link/hosting';
import { Joining } from '../../../src/store/link/joining';
import { Transports } from '../../../src/store/link/transports';
import { inviteOf, seatGuest } from '../../app/guests';
import { settle } from '../../app/settle';
import { showApp } from '../../app/show-app';
import { wires } from '../../link/direct/wires';
import { memoryTransport } from '../../link/transport/memory-transport';
import { jpeg, portrait } from '../../table/pictures';
import { GM } from '../../../src/table/model/seat';
import { player, sit } from '../../table/sit';

const host = (options) => showApp({ records: sit('dice').records, ...options });

async function cut(gm) {
  gm.transport.cut();
  await settle();
}

async function restore(gm) {
  gm.transport.restore();
  await settle();
}

/** Opens the app at its bare address, as its icon does. */
const reopen = async (app) => showApp({ ...(await app.unload()), path: '' });

test('“You are cut off” goes when the link is back', async () => {
  const gm = await host();
  const ana = await seatGuest(gm, 'wren', { open: showApp });
  await cut(gm);
  await ana.tap(/^Notice/, /^Roll/);
  expect(ana.toast().text).toContain('You are cut off');
  await restore(gm);
  expect(ana.texts('alert')).toEqual([]);
});

test('“Type your name first” goes when a name is typed', async () => {
  const gm = await host();
  const ana = await showApp({ transport: gm.transport, path: invitePath(await inviteOf(gm)) });
  await ana.tap('Join');
  expect(ana.texts('alert')).toEqual([expect.stringContaining('Type your name first')]);
  await ana.fill('Your name', 'Ana');
  expect(ana.texts('alert')).toEqual([]);
});

test('a GM on the list of tables sees who asks to join, and admits them there', async () => {
  const gm = await host();
  const ana = await showApp({ transport: gm.transport, path: invitePath(await inviteOf(gm)) });
  await gm.go('/');
  await ana.fill('Your name', 'Ana');
  await ana.tap('Join');
  expect(gm.text()).toContain('Ana asks to join.');
  await gm.tap('Admit');
  expect(ana.view().seat).toEqual(player(null));
});

test('“Who will you play?” answers a tap while cut off, and has a way out', async () => {
  const gm = await host();
  const ana = await seatGuest(gm, null, { open: showApp });
  await cut(gm);
  await ana.tap('Wren Ashdown');
  expect(ana.toast().text).toContain('You are cut off');
  await ana.tap(ana.one('link', 'Go to your tables'));
  expect(ana.texts('heading')).toContain('Your tables');
  expect(ana.toast()).toBeNull();
});

test('a GM who tried their own invite next opens as the GM', async () => {
  const gm = await host();
  const trial = await seatGuest(gm, 'wren', { open: showApp, browser: gm.browser });
  expect(trial.view().seat).toEqual(player('wren'));
  await gm.stop();
  expect((await reopen(trial)).view().seat).toEqual(GM);
});

test('a shared screen reopens as the screen', async () => {
  const gm = await host();
  const tv = await reopen(await seatGuest(gm, 'screen', { open: showApp }));
  expect(tv.state(Joining).guest?.online).toBe(true);
});

test('a screen that leaves or becomes a player is off the GM’s list, until it undoes that', async () => {
  const gm = await host();
  const tv = await seatGuest(gm, 'screen', { open: showApp });
  await gm.tap('Invite players');
  await tv.tap('Menu', 'Leave the table');
  expect(gm.all('list', 'Seats')).toEqual([]);
  await tv.tap('Undo');
  expect(gm.in('list', 'Seats').text()).toContain('Connected');
  await tv.tap('Menu', 'Become a player');
  expect(gm.all('list', 'Seats')).toEqual([]);
});

test('Update warns of the direct links that it ends, and afterwards the GM reads who is cut off', async () => {
  let gm = await host();
  await seatGuest(gm, 'screen', { name: 'Relayed' });
  const invite = { ...(await inviteOf(gm)), direct: true };
  const ana = await showApp({ path: invitePath(invite) });
  const { pipes } = wires();
  gm.get(Transports).toGuests.add(invite.room, pipes[0]);
  ana.get(Transports).toHosts.add(invite.room, pipes[1]);
  await ana.fill('Your name', 'Ana');
  await ana.tap('Join');
  await gm.tap('Admit');
  for (const app of [gm, ana]) app.get(Offline).state.setState({ update() {} });
  await settle();
  expect(gm.text()).toContain('Updating ends your direct link with Ana,');
  expect(ana.text()).toContain('Updating ends your direct link with the GM,');
  expect(gm.text()).not.toContain('Cut off');

  gm = await gm.reload();
  expect(gm.text()).toContain('Cut off: Ana.');
  await gm.tap('Dismiss');
  expect(gm.text()).not.toContain('Cut off');
});

test.each([
  ['dice', [{ type: 'setChainRaises', chainRaises: false }], { chainRaises: false }],
  ['cards', [{ type: 'setTies', tiesSucceed: true }], { tiesSucceed: true }],
])('a %s character copied while cut off keeps their portrait and the house rules', async (game, intents, rules) => {
  const table = sit(game);
  expect(table.records.table).not.toMatchObject(rules);
  const [{ id }] = table.records.table.roster;
  for (const intent of [...intents, portrait(id)]) table.send(intent);
  const gm = await showApp({ records: table.records });
  const ana = await seatGuest(gm, id, { open: showApp });
  await cut(gm);
  expect(ana.all('button', 'Copy to my own table')).toEqual([]);
  await ana.tap('Menu', 'Export character', 'Copy to my own table');
  expect(await ana.stored()).toMatchObject([{ table: rules, attachments: [{ data: jpeg(id) }] }]);
});

test('the invite says so when it opens a relay’s copy of the app', async () => {
  const relay = 'https://relay.example/';
  const open = async (origin) => {
    const gm = await host({ origin, relay, relays: { [relay]: memoryTransport() } });
    await gm.tap('Invite players');
    expect(gm.state(Hosting).room).not.toBeNull();
    return gm.text();
  };
  expect(await open('http://localhost')).toContain('opens the copy of Saga Table at relay.example');
  expect(await open('https://app.example')).not.toContain('opens the copy');
});
