import { expect, test, vi } from 'vitest';
import * as peer from '../../../src/link/direct/peer';
import { showApp } from '../../app/show-app';
import { wires } from '../../link/direct/wires';
import { sit } from '../../table/sit';
import { until } from '../../until';

const endpoint = { user: 'user', password: 'password', print: 'A'.repeat(43), at: [['127.0.0.1', 5000]] };
const prepare = (page) => (page.fetch = async () => ({ json: async () => ({ relay: false, addresses: [] }) }));
const installed = (options) => showApp({ origin: 'https://app.example', prepare, ...options });

test('with no relay, a table moves by an offer and a reply', async () => {
  const { pipes, gap, mend } = wires();
  gap();
  const openPeer = vi.spyOn(peer, 'openPeer').mockImplementation(async (_, offer) => ({
    endpoint,
    pipe: pipes[offer ? 1 : 0],
    accept: async () => queueMicrotask(mend),
  }));
  const laptop = await installed({ records: sit('cards').records });
  const phone = await installed({ path: '/join' });
  await laptop.tap('Menu', 'Continue on another device', 'Link directly');
  await phone.fill('Invite link', laptop.field('Code to move the table').value);
  await phone.tap('Open');
  await laptop.fill('Its reply', phone.field('Your reply').value);
  await laptop.tap('Link');
  const words = (app) => app.in('list', 'Words to check').texts('listitem');
  expect(words(phone)).toEqual(words(laptop));
  await laptop.tap('Move the table');
  await until(() => expect(phone.view()?.id).toBe(laptop.view().id));
  expect(laptop.dialog().text()).toContain('The table now runs on the other device.');
  expect([laptop.transport.frames, phone.transport.frames]).toEqual([[], []]);
  expect(openPeer).toHaveBeenCalledTimes(2);
});
