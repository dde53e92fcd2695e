import { expect, test } from 'vitest';
import { labelOf } from '../../app/find';
import { seatGuest } from '../../app/guests';
import { chosenIn, declare, showScene, trayOf } from '../../app/scene';
import { showApp } from '../../app/show-app';
import { sit } from '../../table/sit';

test('the Opponent dialog starts on the action’s attribute, and follows an overrule', async () => {
  const [gm, isolde] = await showScene('cards', 'isolde');
  await isolde.tap(/^Intellect 7/);
  await declare(isolde, 'I outwit him');
  await gm.tap('Opponent', 'The Ferryman');
  expect(gm.field('Opposes with')).toHaveValue('intellect');
  await gm.tap('Oppose');
  expect(gm.button(/^Opponent/)).toHaveTextContent('Opponent +6');
  await gm.in('group', 'Attributes').tap(/^Essence/);
  await gm.tap('Opponent +9');
  expect(gm.field('Opposes with')).toHaveValue('essence');
  expect(chosenIn(gm.dialog()).map(labelOf)).toEqual(['The Ferryman']);
});

test('the Opponent dialog starts on the attribute of a play that is being judged', async () => {
  const [gm] = await showScene(sit('cards').stack('isolde', ['clubs 7']));
  await gm.tap(/^Intellect 7/);
  await gm.takeCard('7 of Clubs');
  await gm.tap('Play', 'Opponent', 'The Ferryman');
  expect(gm.field('Opposes with')).toHaveValue('intellect');
  await gm.tap('Oppose', 'Next: Isolde Marsh', 'Opponent');
  expect(chosenIn(gm.dialog()).map(labelOf)).toEqual(['The Ferryman']);
});

test('an NPC opposes with chosen and one-off modifiers, and the dialog remembers them', async () => {
  const { records } = sit('dice');
  records.sheets.find(({ id }) => id === 'troll').modifiers[0].always = false;
  const [gm] = await showScene({ records });
  await gm.tap(/^Swordplay/, 'Opponent');
  await gm.select('Opponent', 'Bridge Troll');
  await gm.tap(/^Stony hide/, 'Raise Inherent', 'Oppose', 'Opponent');
  expect(gm.field('Opponent')).toHaveValue('troll');
  expect(chosenIn(gm.dialog()).map(labelOf)).toEqual([expect.stringContaining('Stony hide')]);
  await gm.tap('Close', 'Roll');
  await gm.unfold();
  expect(gm.log()[0]).toMatch(/Bridge Troll answers.*Modifiers: Stony hide.*One-off: inherent \+1/);
  await gm.tap('Opponent');
  expect(gm.field('Opponent')).toHaveValue('troll');
});

test('cards chosen for a discard are let go when the damage is withdrawn', async () => {
  const [gm, isolde] = await showScene(sit('cards').stack('isolde', ['clubs 7']), 'isolde');
  await gm.tap('More', 'Wounds', 'Deal damage');
  await isolde.takeCard('7 of Clubs');
  expect(chosenIn(isolde.in('group', 'Hand'))).toHaveLength(1);
  await gm.tap('Wounds', 'Withdraw 1 damage');
  expect(chosenIn(isolde.in('group', 'Hand'))).toEqual([]);
  await gm.tap('Wounds', 'Deal damage');
  expect(chosenIn(isolde.in('group', 'Hand'))).toEqual([]);
});

test('the log gives Excellency in an opposed test, and the amounts of one-off modifiers', async () => {
  const [gm] = await showScene('dice');
  await gm.tap(
    /^Notice/,
    'Adjust',
    'Excellency',
    'Raise Inherent',
    'Raise Inherent',
    'Lower Soft',
    'Raise Static dice',
  );
  await gm.tap('Opponent');
  await gm.fill('Dice', '3d6');
  await gm.tap('Oppose', 'Roll');
  expect(gm.log()[0]).toContain('Notice (Excellency) against Opponent');
  await gm.unfold();
  expect(gm.log()[0]).toContain('One-off: inherent +2, soft −1, 1d6');
});

test('the log has an Opening that is given to an NPC, and its end', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await gm.choose('Bridge Troll');
  await gm.tap('More', 'Opening', /^Club/, 'Roll');
  await gm.in('log').tap('2 small changes');
  expect(gm.log()).toContainEqual(expect.stringContaining('Bridge Troll Has an Opening'));
  expect(gm.log()).toContainEqual(expect.stringContaining('Bridge Troll Acts, which ends the Opening'));
  expect(gm.stage().text()).toContain('Club');
  await wren.show('Log');
  expect(wren.body.innerHTML).not.toContain('Troll');
});

test('a GM on a phone sees the skill that a player claims, declared or not', async () => {
  const gm = await showApp({ size: 'phone', records: sit('cards').stack('isolde', ['clubs 7', 'clubs 2']).records });
  const isolde = await seatGuest(gm, 'isolde', { open: showApp });
  await gm.show('GM');
  await isolde.tap(/^Intellect 7/, /^Folklore/);
  await isolde.takeCard('7 of Clubs');
  await isolde.tap('Play');
  expect(gm.in('region', 'GM').text()).toContain('claims Folklore');
  await gm.show('Sheet');
  expect(trayOf(gm).text()).toContain('claims Folklore');
  await gm.show('GM');
  await isolde.tap(/^Intellect 7/, /^Sailing/);
  await declare(isolde, 'I read the tide');
  expect(gm.queue()).toContainEqual(expect.stringMatching(/I read the tide.*Intellect · claims Sailing/));
});
