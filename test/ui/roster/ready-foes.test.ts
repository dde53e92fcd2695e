import { expect, test } from 'vitest';
import { showApp } from '../../app/show-app';
import { sit } from '../../table/sit';

const named = (gm, name) => gm.view().roster.filter((member) => member.name === name);

test('New NPC takes the tier that is chosen beside it', async () => {
  const gm = await showApp({ records: sit('dice').records });
  await gm.tap('Roster');
  await gm.select('Tier of the new NPC', 'Boss');
  await gm.tap('New NPC');
  expect(gm.sheetOf(gm.view().roster.at(-1).id).counters).toMatchObject([{ name: 'Health', max: 16 }]);
});

test('a foe from the Roster’s search is added once, and the same one joins a fight', async () => {
  const gm = await showApp({ records: sit('dice').records });
  await gm.tap('Roster');
  await gm.fill('Search the roster', 'boss dragon');
  await gm.doubleTap('Add Cinder wyrm');
  expect(gm.in('list', 'Ready foes').all('listitem')).toHaveLength(1);
  expect(gm.button('Added Cinder wyrm').getAttribute('aria-disabled')).toBe('true');
  await gm.tap('Close', 'Start a fight');
  await gm.fill('Find an NPC', 'dragon');
  await gm.type('{Enter}');
  await gm.tap('Add Cinder wyrm', 'Begin');
  expect(named(gm, 'Cinder wyrm')).toMatchObject([{ npc: true }]);
  expect(gm.view().fight.fighters.filter(({ name }) => name === 'Cinder wyrm')).toMatchObject([
    { health: { max: 20 } },
  ]);
});

test('with cards, one tap on a browsed foe adds it to the table and the fight', async () => {
  const gm = await showApp({ records: sit('cards').records });
  await gm.tap('Start a fight', 'Browse ready foes', 'Add Moor hound', 'Begin');
  expect(named(gm, 'Moor hound')).toHaveLength(1);
  expect(gm.view().fight.fighters.map(({ name }) => name)).toContain('Moor hound');
});
