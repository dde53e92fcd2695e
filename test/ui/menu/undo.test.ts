import { expect, test } from 'vitest';
import { aimAt, cardOf, turnOn } from '../../app/fight';
import { labelOf } from '../../app/find';
import { resultsOf, showScene } from '../../app/scene';
import { fighting } from '../../table/fight';
import { sit } from '../../table/sit';

const CTRL_Z = '{Control>}z{/Control}';

async function threeSteps() {
  const [gm] = await showScene(fighting(sit('dice')));
  await aimAt(gm, 'Goblin 1');
  await gm.tap('Damage or heal', 'Deal damage', 'Condition', /^Blinded/, 'Next turn');
  return gm;
}
const STEPS = [
  'ending the turn (Wren Ashdown)',
  'giving a condition (Wren Ashdown)',
  'the damage or healing (Goblin 1)',
];

function expectUntouched(gm) {
  expect([turnOn(gm), cardOf(gm, 'Wren'), cardOf(gm, 'Goblin 1')]).toEqual([
    'Round 1: Wren Ashdown’s turn',
    '10 of 10, acting',
    '4 of 4, foe',
  ]);
}

test('the Menu undoes several steps after a reload, and names each first', async () => {
  const gm = await (await threeSteps()).reload();
  await gm.tap('Menu', ...STEPS.map((step) => `Undo ${step}`), 'Close');
  expectUntouched(gm);
});

test('Ctrl+Z undoes several steps, and says what each was', async () => {
  const gm = await threeSteps();
  for (const step of STEPS) {
    await gm.type(CTRL_Z);
    expect(gm.text()).toContain(`Undid ${step}.`);
  }
  expectUntouched(gm);
});

test('Undo leaves a result standing', async () => {
  const [gm] = await showScene('dice');
  await gm.tap(/^Notice/, 'Roll');
  await gm.type(CTRL_Z);
  expect(gm.text()).toContain('There is nothing to undo.');
  expect(resultsOf(gm)).toMatchObject([{ struck: false }]);
});

test('a player undoes their own edit, and not the GM’s later one', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await wren.tap('Edit');
  await wren.fill('Concept', 'Ferry guard');
  await wren.tap('Done');
  await gm.tap(/^Lower Health/);
  await wren.tap('Menu', 'Undo the edit (Wren Ashdown)');
  expect(wren.button(/^Undo/)).toHaveAttribute('aria-disabled', 'true');
  expect(gm.sheet().text()).toContain('Disgraced duellist of the river guard');
  expect(gm.field(/^Health/)).toHaveValue('9');
});

test('Undo of a change of deck brings back the attributes and the hands', async () => {
  const [gm] = await showScene('cards');
  const shown = () => [gm.hand(), gm.sheet().all('button').map(labelOf)];
  const before = shown();
  await gm.tap('Menu', 'Table settings');
  await gm.select('Deck', 'superhero');
  await gm.tap('Change deck and deal');
  expect(shown()).not.toEqual(before);
  await gm.tap('Close', 'Menu', 'Undo the change of deck', 'Close');
  expect(shown()).toEqual(before);
});
