import { expect, test } from 'vitest';
import { Hosting } from '../../../src/store/link/hosting';
import { seatGuest } from '../../app/guests';
import { showApp } from '../../app/show-app';
import { player, sit } from '../../table/sit';

async function seated() {
  const fetch = async () => ({ json: async () => ({ relay: true, addresses: [] }) });
  const gm = await showApp({ records: sit('dice').records, prepare: (page) => (page.fetch = fetch) });
  const ana = await seatGuest(gm, 'wren', { open: showApp });
  await gm.tap('Invite players');
  return { gm, ana };
}

test('Undo gives the same phone its seat back, each time, even after the link was replaced', async () => {
  const { gm, ana } = await seated();
  const { guests } = gm.state(Hosting).seating;
  await gm.tap('Replace the link');
  for (let round = 0; round < 2; round++) {
    await gm.tap('Remove Ana');
    expect(ana.text()).toContain('Your seat was removed');
    await gm.tap('Undo');
    expect(ana.sheet().text()).toContain('Wren Ashdown');
  }
  expect(gm.state(Hosting).seating).toMatchObject({ guests, barred: [] });
  await ana.tap(/^Notice/, /^Roll/);
  expect(gm.entries()).toMatchObject([{ kind: 'roll', characterId: 'wren' }]);
});

test('a removed phone hears nothing more, and Undo leaves its character with whoever took it', async () => {
  const { gm, ana } = await seated();
  await gm.tap('Remove Ana');
  const { revision } = ana.view();
  const bo = await seatGuest(gm, 'wren', { name: 'Bo', open: showApp });
  await bo.tap(/^Notice/, /^Roll/);
  expect([ana.view().revision, ana.entries()]).toEqual([revision, []]);
  await gm.tap('Undo');
  expect([ana.view().seat, bo.view().seat]).toEqual([player(null), player('wren')]);
});

test('Undo of a reassigned seat gives both players their characters back', async () => {
  const { gm, ana } = await seated();
  const bo = await seatGuest(gm, 'bram', { name: 'Bo', open: showApp });
  await gm.select('Character of Ana', 'Bram Hollis');
  expect([ana.view().seat, bo.view().seat]).toEqual([player('bram'), player(null)]);
  expect(gm.text()).toContain('The seat of Ana was changed.');
  await gm.tap('Undo');
  expect([ana.view().seat, bo.view().seat]).toEqual([player('wren'), player('bram')]);
});
