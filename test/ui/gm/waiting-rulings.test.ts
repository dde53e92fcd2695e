import { expect, test } from 'vitest';
import { aimAt } from '../../app/fight';
import { labelOf } from '../../app/find';
import { chosenIn, declare, resultsOf, showScene, trayOf } from '../../app/scene';
import { showApp } from '../../app/show-app';
import { fighting, recruit } from '../../table/fight';
import { judge, oppose, roll, sit, draft } from '../../table/sit';

const waitingOn = (app) =>
  trayOf(app)
    .all('button', /^Clear/)
    .map(labelOf);
const subjectOn = (gm) => chosenIn(gm.in('group', 'A tap on a difficulty is for')).map(labelOf);

test.each([
  ['difficulty', (action) => judge(action, 3), 'Clear: Difficulty 3'],
  ['opponent', (action) => oppose(action, 'troll'), 'Clear: Against Bridge Troll'],
])('on a phone a taken-back %s is named beside the main button, and cleared there', async (_, rule, named) => {
  const action = draft('wren');
  const at = sit('dice')
    .send(rule(action))
    .send(roll('wren', 'swordplay', {}, { action }));
  const gm = await showApp({ records: at.records, size: 'phone' });
  await gm.show('GM');
  await gm.tap('More', /^Take back/);
  await gm.show('Sheet');
  expect(waitingOn(gm)).toEqual([named]);
  await gm.tap(/^Notice/);
  expect(waitingOn(gm)).toEqual([]);
  await gm.tap('Roll');
  expect(resultsOf(gm).at(-1)).toMatchObject({ difficulty: null, opponent: null, side: { skill: 'Notice' } });
  await gm.tap(named);
  expect([waitingOn(gm), gm.view().actions]).toEqual([[], []]);
});

test('Secret is named beside the main button, and lasts for one roll', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await gm.tap('More', 'Act for Wren Ashdown', /^Notice/, 'Adjust', 'Secret');
  expect(waitingOn(gm)).toEqual(['Clear: Secret']);
  await gm.tap('Roll');
  expect(waitingOn(gm)).toEqual([]);
  await gm.tap('Roll');
  expect(resultsOf(gm).map(({ secret }) => secret)).toEqual([true, false]);
  expect(resultsOf(wren)).toHaveLength(1);
});

test.each([
  ['after a secret roll', ['Roll', 'Next: Wren Ashdown'], ['More', 'Hand over']],
  ['with Secret on', [], ['More', 'Hand over']],
  ['from the roster', [], ['Roster', 'Hand the device to Wren Ashdown']],
])('a hand-over %s keeps the difficulty for the player’s roll', async (_, between, handing) => {
  const [gm] = await showScene('dice');
  await gm.tap(/^Notice/, 'Adjust', 'Secret', ...between);
  await gm.pick(3);
  await gm.tap(...handing, 'No PIN', 'I am Wren Ashdown', /^Athletics/, 'Roll', 'Hand back', 'I am the GM');
  expect(resultsOf(gm).at(-1)).toMatchObject({ secret: false, difficulty: 3, side: { skill: 'Athletics' } });
  expect(gm.view().actions).toEqual([]);
});

test('every roll made in a hand-over waits for a verdict', async () => {
  const [gm] = await showScene('dice');
  await gm.tap('More', 'Hand over', 'No PIN', 'I am Wren Ashdown');
  await gm.tap(/^Athletics/, 'Roll', /^Notice/, 'Roll', /^Stealth/, 'Roll', 'Hand back', 'I am the GM');
  expect(subjectOn(gm)).toEqual(['Judge: Wren Ashdown’s Stealth']);
  expect(gm.queue()).toEqual([
    expect.stringMatching(/Notice.*Waits for a verdict/),
    expect.stringMatching(/Athletics.*Waits for a verdict/),
  ]);
});

test('a difficulty that replaces an opponent says so, and Undo brings the opponent back', async () => {
  const [gm] = await showScene('dice');
  await gm.tap('Opponent');
  await gm.select('Opponent', 'Bridge Troll');
  await gm.tap('Oppose');
  await gm.pick(3);
  expect(gm.text()).toContain('Difficulty 3 replaces the opponent.');
  expect(waitingOn(gm)).toEqual(['Clear: Difficulty 3']);
  await gm.tap('Undo');
  expect(waitingOn(gm)).toEqual(['Clear: Against Bridge Troll']);
});

test.each([
  ['dice', 'wren', /^Stealth/, 'Bridge Troll', 3, 3],
  ['cards', 'isolde', /^Essence 8/, 'The Ferryman', 'Average', 8],
])('a waiting player outranks an open sheet, and stays the subject (%s)', async (game, id, choice, npc, rung, set) => {
  const [gm, phone] = await showScene(game, id);
  await gm.choose(npc);
  await phone.tap(choice);
  await declare(phone, 'I hide');
  expect(gm.in('region', 'GM').text()).toContain('“I hide”');
  await gm.pick(rung);
  await gm.tap('Reveal');
  expect(gm.view().actions).toMatchObject([{ characterId: id, difficulty: set, revealed: true }]);
});

test('a hidden fighter’s roll is secret, and the tray says so', async () => {
  const at = fighting(sit('dice'), { recruits: [recruit('wren'), recruit('troll', 1, true)] }).next();
  const [gm, wren] = await showScene(at, 'wren');
  await gm.tap(/^Notice/);
  expect(trayOf(gm).text()).toContain('secret while hidden');
  await gm.tap('Roll');
  expect(resultsOf(gm)).toMatchObject([{ name: 'Bridge Troll', secret: true }]);
  await wren.show('Log');
  expect(wren.body.innerHTML).not.toContain('Troll');
  await aimAt(gm, 'Wren');
  expect(trayOf(gm).text()).not.toContain('secret while hidden');
});
