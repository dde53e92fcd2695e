import { expect, test } from 'vitest';
import { showScene } from '../../app/scene';

test('the GM’s journal marks a secret roll, and the players’ journal is the one that a player exports', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await gm.tap('Secret dice');
  await gm.fill('Dice', '7d4');
  await gm.tap('Roll these', 'Opponent');
  await gm.select('Opponent', 'Bridge Troll');
  await gm.tap('Oppose');
  await wren.tap(/^Swordplay/, 'Roll');
  const own = await gm.download('Menu', 'Export journal');
  expect(own).toMatch(/7d4.* \*\(secret\)\*\n/);
  expect(own).toContain('Bridge Troll');
  const players = await gm.download('Export players’ journal');
  expect(players).toContain('Swordplay');
  expect(players).not.toMatch(/7d4|secret|Troll/);
  expect(await wren.download('Menu', 'Export journal')).toBe(players);
  expect(wren.all('button', 'Export players’ journal')).toEqual([]);
  expect(gm.downloads.map(({ name }) => name)).toEqual([
    'The-Toll-Bridge-journal.md',
    'The-Toll-Bridge-players-journal.md',
  ]);
});
