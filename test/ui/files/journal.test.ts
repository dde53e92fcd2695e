import { expect, test } from 'vitest';
import { showScene } from '../../app/scene';

test('the GM’s journal marks a secret roll, and the players’ journal is the one that a player exports', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await gm.tap('More', 'Secret dice');
  await gm.fill('Dice', '7d4');
  await gm.tap('Roll these', 'Opponent');
  await gm.select('Opponent', 'Bridge Troll');
  await gm.tap('Oppose');
  await wren.tap(/^Swordplay/, 'Roll');
  const own = await gm.download('Menu', 'Export journal', 'Save the journal');
  expect(own).toMatch(/7d4.* \*\(secret\)\*\n/);
  expect(own).toContain('Bridge Troll');
  const players = await gm.download(gm.field(/^For the players/), 'Save the journal');
  expect(players).toContain('Swordplay');
  expect(players).not.toMatch(/7d4|secret|Troll/);
  expect(await wren.download('Menu', 'Export journal', 'Save the journal')).toBe(players);
  expect(wren.all('checkbox', /^For the players/)).toEqual([]);
  expect(gm.downloads.map(({ name }) => name)).toEqual([
    'The-Toll-Bridge-journal.md',
    'The-Toll-Bridge-players-journal.md',
  ]);
});
