import { expect, test } from 'vitest';
import { invitePath } from '../../../src/link/protocol/invite';
import { Transports } from '../../../src/store/link/transports';
import { inviteOf, seatGuest } from '../../app/guests';
import { settle } from '../../app/settle';
import { showApp } from '../../app/show-app';
import { wires } from '../../link/direct/wires';
import { sit } from '../../table/sit';

async function seated(options) {
  const gm = await showApp({ records: sit('dice').records, ...options });
  return { gm, ana: await seatGuest(gm, 'wren', { open: showApp }) };
}

test('players are told that the GM stopped sharing, and rejoin when it starts again', async () => {
  const { gm, ana } = await seated();
  await gm.tap('Invite players', 'Stop sharing');
  expect(ana.texts('alert')).toEqual([expect.stringContaining('The GM has stopped sharing')]);
  await gm.tap('Invite players');
  expect(ana.texts('alert')).toEqual([expect.stringContaining('The GM has stopped sharing')]);
  await gm.tap('Share again');
  expect(ana.texts('alert')).toEqual([]);
});

test('players and the GM are told when the GM opens another table', async () => {
  const { gm, ana } = await seated();
  const { id } = gm.view();
  await gm.go('/try/cards');
  expect(ana.text()).toContain('The GM has opened another table');
  expect(gm.toast().text).toContain('cut off until you open it again');
  await gm.go(`/table/${id}`);
  expect(ana.texts('alert')).toEqual([]);
});

test('a closed page is announced, also to someone waiting, unless another tab still hosts', async () => {
  const { gm, ana } = await seated();
  const bo = await showApp({ transport: gm.transport, path: invitePath(await inviteOf(gm)) });
  await bo.fill('Your name', 'Bo');
  await bo.tap('Join');
  const second = await showApp({ browser: gm.browser, transport: gm.transport, path: `/table/${gm.view().id}` });
  await gm.stop();
  expect(ana.texts('alert')).toEqual([]);
  second.page.dispatchEvent(new second.page.Event('pagehide'));
  await settle();
  for (const guest of [ana, bo]) expect(guest.text()).toContain('The GM has closed the table');
});

test('a direct guest still reads that the GM closed the table once the link has gone with it', async () => {
  const gm = await showApp({ records: sit('dice').records });
  const invite = { ...(await inviteOf(gm)), direct: true };
  const ana = await showApp({ path: invitePath(invite) });
  const { pipes } = wires();
  gm.get(Transports).toGuests.add(invite.room, pipes[0]);
  ana.get(Transports).toHosts.add(invite.room, pipes[1]);
  await ana.fill('Your name', 'Ana');
  await ana.tap('Join');
  await gm.tap('Admit');
  await ana.tap('Wren Ashdown');
  gm.page.dispatchEvent(new gm.page.Event('pagehide'));
  await settle();
  pipes[0].close();
  await settle();
  expect(ana.text()).toContain('The GM has closed the table. If this page does not rejoin, link again.');
});

test('both ends say that the relay is out of reach, until it is back', async () => {
  const { gm, ana } = await seated();
  gm.transport.cut();
  await settle();
  for (const app of [gm, ana]) expect(app.texts('alert')).toEqual([expect.stringContaining('relay is out of reach')]);
  gm.transport.restore();
  await settle();
  expect([gm.texts('alert'), ana.texts('alert')]).toEqual([[], []]);
});

test('a link that is cut short anywhere says so, and one with a full stop after it works', async () => {
  const gm = await showApp({ records: sit('dice').records });
  const path = invitePath(await inviteOf(gm));
  const phone = await showApp({ transport: gm.transport });
  for (const end of [10, 29, 40, path.length - 1]) {
    await phone.go(path.slice(0, end));
    expect(phone.text()).toContain('cut short');
  }
  await phone.go(`${path}.`);
  await phone.fill('Your name', 'Ana');
  await phone.tap('Join');
  expect(phone.text()).toContain('Waiting for the GM');
});

test('the GM’s tab holds a lock for as long as it hosts', async () => {
  let held = 0;
  const locks = { request: async (_, __, work) => (held++, await work(), held--) };
  const { gm } = await seated({ prepare: (page) => Object.defineProperty(page.navigator, 'locks', { value: locks }) });
  expect(held).toBe(1);
  await gm.tap('Invite players', 'Stop sharing');
  expect(held).toBe(0);
});
