import { expect, test } from 'vitest';
import { labelOf } from '../../app/find';
import { call, declare, resultsOf, showScene } from '../../app/scene';
import { edit, sit } from '../../table/sit';

const party = (gm) => gm.in('navigation', 'Party').all('button').map(labelOf);
const difficulties = (gm) =>
  gm
    .in('group', 'Difficulty')
    .all('button')
    .map((rung) => Number(labelOf(rung).split(' ')[1]));

test('the party shows who waits and who has yet to answer, and a tap turns the panel to them', async () => {
  const [gm, wren, bram] = await showScene('dice', 'wren', 'bram');
  expect(party(gm)).toEqual(['Wren Ashdown, 10 of 10', 'Bram Hollis, 10 of 10']);
  await call(gm, 'Listen');
  expect(party(gm)).toEqual(['Wren Ashdown, 10 of 10, Yet to answer', 'Bram Hollis, 10 of 10, Yet to answer']);
  await wren.tap(/^Notice/, 'Roll');
  await bram.tap(/^Herblore/, 'Roll', /^Herblore/);
  await declare(bram, 'I sniff the brew');
  expect(party(gm)).toEqual(['Wren Ashdown, 10 of 10', 'Bram Hollis, 10 of 10, Waiting for you']);
  await gm.choose('Bram Hollis');
  expect(gm.sheet().text()).toContain('Bram Hollis');
  expect(gm.in('region', 'GM').text()).toContain('I sniff the brew');
  await gm.pick(2);
  expect(gm.view().actions).toMatchObject([{ characterId: 'bram', difficulty: 2 }]);
});

test('a seated player’s hand is on the desk only while the GM acts for them', async () => {
  const [gm] = await showScene(sit('cards', 2).stack('isolde', ['clubs 7']), 'isolde');
  expect(gm.all('group', 'Hand')).toEqual([]);
  expect(gm.all('button', 'Play')).toEqual([]);
  await gm.tap('More', 'Act for Isolde Marsh', /^Coordination 6/);
  await gm.takeCard('7 of Clubs');
  await gm.tap('Play');
  expect(resultsOf(gm)).toMatchObject([{ characterId: 'isolde', total: 13 }]);
  await gm.tap('Act for Isolde Marsh');
  expect(gm.all('group', 'Hand')).toEqual([]);
  await gm.choose('Tobias Finch');
  expect(gm.all('group', 'Hand')).toHaveLength(1);
});

test('beside the scene, a call takes the tray through each hero played here, and then puts it away', async () => {
  const [gm] = await showScene(sit('cards', 2));
  await gm.show('Scene');
  expect(gm.all('group', 'Hand')).toEqual([]);
  await gm.tap('Call for a test', 'Call');
  for (const name of ['Isolde Marsh', 'Tobias Finch']) {
    if (name === 'Tobias Finch') await gm.tap('Next: Tobias Finch');
    await gm.in('group', 'Attribute for this action').tap(/^Physique/);
    await gm.takeCard('');
    await gm.tap('Play');
    expect(gm.stage().text()).toContain(name);
  }
  expect(gm.view().actions).toEqual([]);
  expect(gm.all('group', 'Hand')).toEqual([]);
});

test('the difficulties for dice are those that matter for the pool', async () => {
  const [gm] = await showScene(sit('dice').send(edit('wren', 'rank', 100, 'skills', 'stealth')));
  await gm.tap(/^Notice/);
  expect(difficulties(gm)).toEqual([1, 2, 3, 4, 5, 6]);
  await gm.tap(/^Stealth/);
  const chances = gm
    .in('group', 'Difficulty')
    .all('button')
    .map((rung) => Number(/(\d+)%/.exec(labelOf(rung))[1]));
  expect(chances[0]).toBeGreaterThan(80);
  expect(chances.at(-1)).toBeLessThan(20);
});
