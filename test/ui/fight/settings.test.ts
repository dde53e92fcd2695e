import { expect, test } from 'vitest';
import { COMBAT_STYLES } from '../../../src/table/cards/model/combat-style';
import { showScene } from '../../app/scene';

test('the GM chooses the damage rule', async () => {
  const [gm] = await showScene('dice');
  await gm.tap('Menu', 'Table settings');
  await gm.select('Damage in a fight', 'fixed');
  expect(gm.view().damageRule).toBe('fixed');
});

test('the combat style is edited, and goes back to the deck’s own with Undo', async () => {
  const [gm] = await showScene('cards');
  await gm.tap('Menu', 'Table settings', 'Combat style');
  await gm.in('group', 'Close attack').select('Difficulty', 'Average 8');
  await gm.in('group', 'Ranged defence').select('Against', 'Intellect');
  await gm.select('An NPC’s health', 'By Edge');
  const edited = { closeAttack: { difficulty: 8 }, rangedDefence: { againstId: 'intellect' }, healthId: null };
  expect(gm.view().combat).toMatchObject(edited);
  await gm.tap('Use the deck’s own style');
  expect(gm.view().combat).toEqual(COMBAT_STYLES.playing);
  await gm.tap('Undo');
  expect(gm.view().combat).toMatchObject(edited);
});

test.each(['dice', 'cards'])(
  'with %s, conditions are added, edited and removed from the Condition dialog',
  async (game) => {
    const [gm] = await showScene(game);
    const names = () => gm.view().gm.conditions.map(({ name }) => name);
    await gm.tap('Start a fight', 'Begin', 'Condition', 'Edit conditions', 'Add condition', 'Save');
    expect(gm.toast().text).toBe('Give the condition a name.');
    await gm.fill('Name', 'Poisoned');
    await gm.fill('Modifier', '-2');
    await gm.tap('Save', 'Edit Poisoned');
    await gm.fill(/^Rounds/, '3');
    await gm.tap('Save', 'Remove Held');
    expect(names()).not.toContain('Held');
    await gm.tap('Undo');
    expect(names()).toContain('Held');
    await gm.tap('Close', /^Poisoned/);
    expect(gm.view().fight.fighters[0].conditions).toMatchObject([{ name: 'Poisoned', modifier: -2, rounds: 3 }]);
  },
);
