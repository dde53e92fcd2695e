import { expect, test } from 'vitest';
import { NewTables } from '../../../src/store/library/new-tables';
import { attacksOf, bestDefence } from '../../../src/table/dice/model/arms';
import { weaponsOf } from '../../../src/table/cards/model/ability';
import { budgetWarnings } from '../../../src/table/heroes/budget';
import { seatGuest } from '../../app/guests';
import { showApp } from '../../app/show-app';

async function newTable(kind, options) {
  const gm = await showApp(options);
  const id = await gm.get(NewTables).create(kind === 'dice' ? 'dice' : 'cards', 'Thursday', kind);
  await gm.go(`/table/${id}`);
  return gm;
}

const newest = (app) => app.sheetOf(app.view().roster.at(-1).id);
const canFight = (sheet) =>
  sheet.game === 'dice' ? attacksOf(sheet).length > 0 && bestDefence(sheet) !== undefined : weaponsOf(sheet).length > 0;

test.each(['dice', 'playing', 'superhero', 'fantasy'])(
  '%s: each way gives a guest a hero in few taps',
  async (kind) => {
    const gm = await newTable(kind);
    expect(gm.view().roster).toEqual([]);
    const ways = [
      ['A ready hero', 'Next'],
      ['Build a hero', 'Spend them for me', 'Next', 'Next'],
      ...(kind === 'dice' ? [] : [['Deal me a hero', 'Place them for me', 'Next', 'Next']]),
    ];
    for (const [at, taps] of ways.entries()) {
      const guest = await seatGuest(gm, null, { open: showApp, name: `Player ${at}` });
      await guest.tap('Make a character', ...taps, 'Done');
      const sheet = newest(guest);
      expect(guest.sheet().text()).toContain(at === 0 ? sheet.concept : `Player ${at}`);
      expect(canFight(sheet)).toBe(true);
      if (at < 2) expect(budgetWarnings(gm.view(), sheet)).toEqual([]);
    }
    expect(gm.view().roster).toHaveLength(ways.length);
  },
);

test('a half-built hero outlasts closing and a reload, and going over the budget only tells the GM', async () => {
  let gm = await newTable('dice');
  await gm.tap('Make a character', 'Build a hero');
  expect(gm.dialog().text()).toContain('16 points left');
  await gm.tap('Raise Might', 'Raise Might', 'Raise Might', 'Close');
  gm = await gm.reload();
  await gm.tap('Make a character', 'Start again', 'Undo');
  expect(gm.in('group', 'Might').text()).toContain('legendary, past the starting highest');
  await gm.tap('Raise Wits', 'Raise Wits', 'Next', 'Bow');
  await gm.fill('Another skill', 'Riding 3 Agility');
  await gm.tap('Add skill', 'Next');
  await gm.fill('Name', 'Ysolde');
  await gm.tap('Done');
  expect(newest(gm).skills.slice(-2)).toMatchObject([
    { name: 'Shooting', rank: 1 },
    { name: 'Riding', rank: 3, attributeId: 'agility' },
  ]);
  const warning = 'Over budget by 3 points. Past the starting highest: Might d12.';
  expect(gm.text()).toContain(warning);
  await gm.tap('Roster');
  expect(gm.in('listitem', 'Ysolde').text()).toContain(warning);
  await gm.tap('Close', 'Menu', 'Table settings', 'Budget and prices', 'Raise For each attribute');
  expect(gm.dialog().text()).toContain('40 points');
  expect(gm.text()).not.toContain('Over budget');
});

test('a dealt card goes where it is put, and comes back', async () => {
  const gm = await newTable('playing');
  await gm.tap('Make a character', 'Deal me a hero');
  const hand = () => gm.in('group', 'Dealt cards').all('button');
  const value = Number(hand()[0].querySelector('text').textContent);
  await gm.tap(hand()[0], 'Essence, no card');
  expect(hand()).toHaveLength(5);
  await gm.tap(new RegExp(`^Essence, ${value} `));
  expect(hand()).toHaveLength(6);
  await gm.tap(hand()[0], 'Intellect, no card', 'Next', 'Next', 'Done');
  expect(newest(gm).attributes[2].value).toBe(value);
});

test('a pasted hero and a ready one can be adjusted', async () => {
  const gm = await newTable('playing');
  await gm.tap('Make a character', 'Paste a character');
  await gm.fill('One character, name first', 'Odo\nPhysique 7, Coordination 6, Intellect 5, Essence 4');
  await gm.tap('Next', 'Adjust scores and skills', 'Lower Physique', 'Next', 'Next', 'Done');
  expect(newest(gm)).toMatchObject({ name: 'Odo', attributes: [6, 6, 5, 4].map((value) => ({ value })) });
  await gm.tap('Make a character', 'A ready hero');
  await gm.tap(gm.in('group', 'Ready heroes').all('button')[3], 'Next');
  await gm.fill('Name', 'Mine');
  await gm.tap('Adjust scores and skills', 'Next', 'Next', 'Done');
  expect(gm.view().roster.map(({ name }) => name)).toEqual(['Odo', 'Mine']);
});
