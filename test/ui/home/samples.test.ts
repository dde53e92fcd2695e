import { expect, test } from 'vitest';
import { showApp } from '../../app/show-app';

test.each([
  ['Try the dice game', 'The Toll Bridge', 'Wren Ashdown'],
  ['Try the card game', 'The Drowned Light', 'Isolde Marsh'],
  ['Try Superhero', 'The Lost Tuesday', 'Night Bus'],
  ['Try Fantasy', 'Telling the Bees', 'Dame Hesper Rook'],
])('%s opens on the first hero, with the adventure under Scene', async (button, title, hero) => {
  const gm = await showApp({ size: 'phone' });
  await gm.tap(button);
  expect(gm.view().name).toBe(title);
  expect(gm.sheet().text()).toContain(hero);
  await gm.show('Scene');
  expect(gm.text()).toContain('What is going on.');
});

test('the dice sample’s first roll is two taps away', async () => {
  const gm = await showApp({ path: '/try/dice' });
  await gm.tap(/^Swordplay/, 'Roll');
  expect(gm.said()).toContain('Wren Ashdown: Swordplay');
  expect(gm.log()).toHaveLength(1);
});

test.each([
  ['dice', 'Bridge Troll', 'Goblin 3'],
  ['cards', 'The Ferryman', 'Wight 3'],
])('the %s sample’s fight begins with its saved encounter', async (game, ...foes) => {
  const gm = await showApp({ path: `/try/${game}` });
  await gm.tap('Start a fight', 'Begin');
  expect(gm.view().fight.fighters).toHaveLength(6);
  for (const foe of foes) expect(gm.all('button', new RegExp(`^${foe},`))).not.toEqual([]);
});
