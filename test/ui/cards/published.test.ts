import { expect, test } from 'vitest';
import { showScene } from '../../app/scene';
import { showApp } from '../../app/show-app';
import { published } from '../../table/cards/published';

async function newTable(kind) {
  const gm = await showApp();
  await gm.tap('New table', /card/i, kind, 'Create table', 'Make a character', 'Blank sheet');
  return gm;
}

test('a superhero gets a code, a hand that follows Edge and a power, which is played at any difficulty', async () => {
  const gm = await newTable('Superhero');
  await gm.fill('Code of Strength', 'c');
  await gm.select('Edge', '3');
  await gm.tap('Add power');
  await gm.fill('Power name', 'Air Control');
  await gm.fill('Intensity', '42');
  await gm.tap('Done');
  expect(gm.hand()).toHaveLength(5);
  expect(gm.all('button', 'Strength 5C')).toHaveLength(1);
  await gm.tap(/^Air Control 42/, 'More', 'Other number');
  await gm.fill('Difficulty', '41');
  await gm.tap('Set the difficulty');
  await gm.takeCard('');
  await gm.tap('Play');
  expect(gm.log()[0]).toMatch(/Air Control.*Success/);
});

test('a mage improvises a spell, and pays for it', async () => {
  const gm = await newTable('Fantasy');
  await gm.check(/^Sorcerer/);
  await gm.tap('Done', 'Improvise a spell');
  await gm.fill('Name', 'Flame');
  await gm.tap('Raise Effect', 'Ready it, for 6 points');
  await gm.takeCard('');
  await gm.tap('Play');
  expect(gm.log()[0]).toMatch(/Flame/);
  expect(gm.field('Sorcery points (of 25)').value).toBe('19');
});

test('a Fantasy NPC is edited as four scores, each of which sets two attributes', async () => {
  const gm = await newTable('Fantasy');
  await gm.tap('Roster', 'New NPC');
  await gm.fill('Physique', '36');
  await gm.tap('Edit all eight');
  expect(['Endurance', 'Strength', 'Agility'].map((name) => gm.field(name).value)).toEqual(['36', '36', '4']);
});

test('a power that is tapped while there is a target is what attacks', async () => {
  const at = published('superhero');
  at.add('isolde', 'powers', { name: 'Gale', intensity: 40, trumpId: null, use: 'action' });
  const gm = await showApp({ records: at.fight().records });
  await gm.in('group', 'Fight').tap(/^The Ferryman/);
  await gm.tap(/^Gale 40/);
  await gm.takeCard('');
  await gm.tap('Play');
  expect(gm.said()).toMatch(/Gale against The Ferryman.*down. Hit/);
});

test('in a called test a power of that suit stands in, and a tap on another says why not', async () => {
  const at = published('superhero');
  at.add('isolde', 'powers', { id: 'glide', name: 'Glide', intensity: 12, trumpId: 'agility', use: 'action' });
  at.add('isolde', 'powers', { name: 'Gale', intensity: 40, trumpId: null, use: 'action' });
  const [gm, isolde] = await showScene(at, 'isolde');
  await gm.tap('Call for a test');
  await gm.select('Attribute', 'Agility');
  await gm.tap('Call');
  await isolde.tap(/^Gale 40/);
  expect(isolde.text()).toContain('The GM asked for Agility. Only the GM can change that to Gale.');
  await isolde.tap(/^Glide 12/);
  await isolde.takeCard('');
  await isolde.tap('Play');
  expect(gm.entries().find(({ kind }) => kind === 'play').attribute).toMatchObject({ name: 'Glide', value: 12 });
});

test('a Superhero table’s hints are its own', async () => {
  const gm = await newTable('Superhero');
  expect(gm.text()).toContain('Stun gun +4 ranged');
  await gm.tap('Done');
  expect(gm.text()).toContain('Lift a car');
  expect(gm.text()).not.toMatch(/pony|Strength Strength/);
});
