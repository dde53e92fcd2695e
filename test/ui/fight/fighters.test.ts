import { expect, test } from 'vitest';
import { aimAt, cardOf, turnOn } from '../../app/fight';
import { showScene } from '../../app/scene';
import { fighting } from '../../table/fight';
import { sit } from '../../table/sit';

test('a copy takes a label of its own, on every board', async () => {
  const [gm, wren] = await showScene(fighting(sit('dice')).next(4), 'wren');
  await gm.tap('Fighter');
  await gm.fill('Label', 'One-Eye');
  await gm.tap('Rename', 'Close');
  expect([turnOn(wren), cardOf(wren, 'Goblin 1')]).toEqual(['Round 1: One-Eye’s turn', 'unhurt, foe, has acted']);
  await gm.tap('Fighter');
  await gm.fill('Label', '');
  await gm.tap('Rename', 'Close');
  expect(turnOn(wren)).toBe('Round 1: Goblin 2’s turn');
});

test('each copy has its own counters', async () => {
  const row = { id: 'hexes', name: 'Hexes', value: 3, max: 3 };
  const at = sit('dice').send({ type: 'addRow', characterId: 'goblin', list: 'counters', index: 1, row });
  const [gm] = await showScene(fighting(at).next(3));
  const hexes = () => [gm.sheet().texts('heading', /^Counters/)[0], gm.field(/^Hexes/).value];
  await gm.tap(/^Lower Hexes/);
  expect(hexes()).toEqual(['Counters of Goblin 1', '2']);
  await gm.tap('Next turn');
  expect(hexes()).toEqual(['Counters of Goblin 2', '3']);
});

test('a condition deals its damage at the end of each of its fighter’s turns', async () => {
  const [gm] = await showScene(fighting(sit('dice')));
  await aimAt(gm, 'Bram');
  await gm.tap('Condition', 'Edit conditions', 'Add condition');
  await gm.fill('Name', 'Scalded');
  await gm.fill(/^Damage each round/, '2');
  await gm.tap('Save', 'Close', /^Scalded.*2 damage/, 'Next turn');
  expect(cardOf(gm, 'Bram')).toBe('10 of 10, Scalded, acting');
  await gm.tap('Next turn');
  expect(cardOf(gm, 'Bram')).toBe('8 of 10, Scalded, has acted');
  expect(gm.log().join()).toContain('Takes 2 damage (Scalded), 8 of 10 left');
});

test.each(['dice', 'cards'])('healing the unhurt says that there is nothing to heal (%s)', async (game) => {
  const [gm] = await showScene(fighting(sit(game)));
  const before = gm.log();
  await gm.tap('Damage or heal');
  await gm.fill('Amount', '9');
  await gm.tap('Heal');
  expect(gm.toast().text).toBe('There is nothing to heal.');
  expect(gm.log()).toEqual(before);
});

test('healing several names only those who were hurt, and logs what it came to', async () => {
  const [gm] = await showScene(fighting(sit('dice')).tend(2, 'Goblin 2'));
  await aimAt(gm, 'Goblin 1', 'Goblin 2');
  await gm.tap('Damage or heal');
  await gm.fill('Amount', '9');
  await gm.tap('Heal');
  expect(gm.toast().text).toBe('Healed Goblin 2.');
  await gm.unfold();
  expect(gm.log().join()).toContain('Heals 2, 4 of 4 left');
});
