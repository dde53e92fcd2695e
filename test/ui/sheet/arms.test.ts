import { createElement } from 'react';
import { expect, test } from 'vitest';
import { SheetPreview } from '../../../src/ui/files/SheetPreview';
import { chosenIn, showScene, trayOf } from '../../app/scene';
import { showPart } from '../../app/show-app';
import { sit } from '../../table/sit';

test('a weapon’s damage bonus is typed in the editor and shown on the sheet', async () => {
  const [gm] = await showScene('dice');
  await gm.tap('Edit');
  await gm.in('group', 'Heirloom sabre').fill('Damage bonus', '3');
  await gm.tap('Done');
  expect(gm.sheet().text()).toContain('Weapon · Swordplay · damage +3');
});

test('a player arms a card sheet from a phone', async () => {
  const [gm, phone] = await showScene('cards', 'isolde');
  await phone.tap('Edit', 'Add weapon');
  await phone.in('group', 'New weapon').fill('Weapon name', 'Harpoon');
  const harpoon = phone.in('group', 'Harpoon');
  await harpoon.fill('Damage bonus', '4');
  await harpoon.select('Skill', 'Sailing');
  await harpoon.check('Ranged');
  await phone.tap('Add armour');
  await phone.fill('Protection', '-2');
  expect(phone.all('field', 'Health counter')).toEqual([]);
  await phone.tap('Done');
  expect(gm.sheet().text()).toMatch(/Harpoon Ranged · Sailing damage \+4.*Armour protects 2/);
});

test('any counter can be health', async () => {
  const [gm] = await showScene('dice');
  await gm.tap('Edit');
  await gm.select('Health counter', 'Experience');
  await gm.tap('Done');
  expect(gm.sheetOf('wren').healthId).toBe('experience');
  expect(gm.sheet().all('field', 'Experience (health)')).toHaveLength(1);
});

test('a card NPC has the combat style’s health until it is typed', async () => {
  const [gm] = await showScene('cards');
  await gm.choose('The Ferryman');
  expect(gm.sheet().text()).toContain('Full health16');
  await gm.tap('Edit', 'Add a health counter');
  await gm.in('group', 'Health').fill('Maximum (0: none)', '30');
  await gm.tap('Done');
  expect(gm.sheet().text()).toContain('Full health30');
});

test('in a fight a dice sheet leads with its attacks', async () => {
  const at = sit('dice');
  const { modifiers } = at.sheet('wren');
  modifiers.push({ ...modifiers[0], id: 'knife', name: 'Knife', amount: 1, die: 4, damage: 0 });
  const [gm] = await showScene(at);
  await gm.tap('Start a fight', 'Begin');
  expect(gm.sheet().texts('heading').slice(1, 4)).toEqual(['Attacks', 'Defence', 'Other skills']);
  expect(chosenIn(gm.sheet())).toContain(gm.sheet().button('Heirloom sabre Swordplay, damage +1 4d8 + 2d6'));
  await gm.sheet().tap('Knife Swordplay 4d8 + 1d4');
  await gm.in('group', 'Fight').tap(/^Bridge Troll/);
  expect(trayOf(gm).text()).toContain('Knife → Bridge Troll');
});

test('an NPC’s sheet shows the health of its copies on the board, in place of its counter', async () => {
  const at = sit('dice');
  const recruits = [{ id: 'goblin', count: 2, hidden: false }];
  at.send({ type: 'startFight', fightId: 'f', recruits, follow: false, realDice: false });
  at.send({ type: 'tend', fighterIds: [at.table.fight.fighters[1].id], damage: 3 });
  const [gm] = await showScene(at);
  expect(gm.sheet().text()).toMatch(/Goblin 1 4 of 4.*Goblin 2 1 of 4/);
  expect(gm.sheet().all('field', /^Health/)).toEqual([]);
  await gm.tap('End the fight');
  await gm.choose('Goblin');
  expect(gm.sheet().field('Health (of 4)').value).toBe('4');
});

test.each([
  ['dice', 'wren', 'Health 10 of 10 · Weapons: Heirloom sabre · Armour: Buff coat'],
  ['cards', 'tobias', 'Weapons: Cudgel · Armour: Oilskin coat'],
])('an import’s preview names what a %s character fights with', async (game, id, text) => {
  const part = await showPart(createElement(SheetPreview, { sheet: sit(game).sheet(id), view: null, action: 'Add' }));
  expect(part.text()).toContain(text);
});

test('Add weapon and Add armour arm a dice sheet for the skills that suit', async () => {
  const at = sit('dice');
  at.sheet('wren').modifiers.length = 0;
  const [gm] = await showScene(at);
  await gm.tap('Edit', 'Add armour', 'Add weapon');
  await gm.tap('Done');
  expect(gm.sheetOf('wren').modifiers).toMatchObject([
    { source: 'armour', kind: 'static', always: true, skillIds: ['dodge'] },
    { source: 'weapon', kind: 'static', always: true, skillIds: ['swordplay'] },
  ]);
});
