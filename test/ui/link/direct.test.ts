import { expect, test, vi } from 'vitest';
import { inviteIn, invitePath } from '../../../src/link/protocol/invite';
import { inviteOf } from '../../app/guests';
import { showApp } from '../../app/show-app';
import { memoryTransport } from '../../link/transport/memory-transport';
import { sit } from '../../table/sit';

const onStaticHost = (options) =>
  showApp({
    origin: 'https://app.example',
    prepare: (page) => (page.fetch = async () => ({ json: async () => ({ relay: false, addresses: [] }) })),
    ...options,
  });

test('a GM on a static host dials no relay, also after a reload, and is told if the browser has no WebRTC', async () => {
  const transport = memoryTransport();
  const dial = vi.spyOn(transport, 'host');
  const gm = await onStaticHost({ records: sit('dice').records, transport });
  await gm.tap('Invite players', 'Link directly');
  expect(gm.dialog().texts('alert')).toEqual([expect.stringContaining('could not make a direct link')]);
  const invite = await inviteOf(gm);
  expect(await inviteOf(await gm.reload())).toEqual(invite);
  expect(dial).not.toHaveBeenCalled();
});

test.each([
  [undefined, 'The direct link is down'],
  ['https://relay.example/', 'Waiting for the GM'],
])('with no pipe, a direct invite that names the relay %s says “%s”', async (relay, words) => {
  const gm = await showApp({ records: sit('dice').records });
  const invite = { ...(await inviteOf(gm)), relay, direct: true };
  expect(inviteIn(invitePath(invite))).toEqual(invite);
  const phone = await onStaticHost({ transport: gm.transport, path: invitePath(invite) });
  await phone.fill('Your name', 'Ana');
  await phone.tap('Join');
  expect(phone.text()).toContain(words);
});
