import { expect, test } from 'vitest';
import { Sheets } from '../../../src/store/table/sheets';
import { showScene } from '../../app/scene';
import { settle } from '../../app/settle';
import { until } from '../../until';

test('a player spends experience, finds it in the history, restores the sheet and undoes that', async () => {
  const [gm, hero] = await showScene('dice', 'wren');
  await gm.get(Sheets).count('wren', { counterId: 'experience', how: 'to', amount: 2 });
  await hero.show('Sheet');
  await hero.tap('Spend experience');
  await until(() => expect(hero.dialog().text()).toContain('2 experience to spend'));
  expect(hero.button(/^Buy for 3: Might/).getAttribute('aria-disabled')).toBe('true');
  await hero.fill('Another skill', 'Kites');
  await hero.tap('Buy for 1: another skill', 'Buy for 1: Kites 1 → 2');
  expect(hero.dialog().text()).toContain('0 experience to spend, 2 spent');
  expect(gm.log()[0]).toContain('Spends 1 experience on Kites 1 → 2');

  await hero.tap('Close', 'History');
  await until(() => expect(hero.dialog().texts('listitem')).toHaveLength(4));
  expect(hero.dialog().texts('listitem')[1]).toMatch(/^Wren Ashdown’s player · Spent experience .*Adds Kites/);
  await hero.tap(/^Restore to just after Experience/);
  expect(hero.sheet().text()).not.toContain('Kites');
  await hero.dialog().tap('Undo');
  expect(hero.sheet().text()).toContain('Kites');
});

test('the GM reverts a player’s scores from the log', async () => {
  const [gm, hero] = await showScene('cards', 'isolde');
  const row = { list: 'attributes', id: 'physique' };
  await hero.get(Sheets).edit({ characterId: 'isolde', row }, 'value', 30);
  await hero.get(Sheets).edit({ characterId: 'isolde', row: null }, 'edge', 10);
  await settle();
  expect(gm.log()[0]).toMatch(/Changes scores: Physique \d+ → 30; Edge 0 → 10/);
  await hero.show('Sheet');
  expect(hero.sheet().text()).toContain('30');
  await gm.tap('Revert Isolde Marsh’s scores');
  expect(hero.sheet().text()).not.toContain('30');
  expect(gm.log()[0]).toContain('Taken back');
});
