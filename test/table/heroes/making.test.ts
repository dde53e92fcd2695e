import { expect, test } from 'vitest';
import { seeded } from '../../../src/rules/random';
import { budgetWarnings, pointsLeft, spendTheRest } from '../../../src/table/heroes/budget';
import { cardsOn, dealHero, dealtSheet, placeCard, placeTheRest } from '../../../src/table/making/deal';
import { plainHero, withKit, withoutKit } from '../../../src/table/making/kit';
import { improvementsFor } from '../../../src/table/heroes/improvements';
import { budgetOf, costOf } from '../../../src/table/heroes/prices';
import { GM } from '../../../src/table/model/seat';
import { newTable } from '../../../src/table/table';
import { viewFor } from '../../../src/table/view';
import { player, sit } from '../sit';

const viewOf = (kind) => viewFor(newTable(kind === 'dice' ? 'dice' : 'cards', 'Table', seeded(1), kind), GM);
const total = (rows, field) => rows.reduce((sum, row) => sum + row[field], 0);

test.each([
  ['dice', 36, 20],
  ['playing', 23, 18],
  ['fantasy', 43, 40],
  ['superhero', 55, 40],
])('%s: the budget is %i, a plain hero costs %i, and each price is what the cost rises by', (kind, budget, cost) => {
  const view = viewOf(kind);
  const hero = plainHero(view);
  expect([budgetOf(view), costOf(view, hero)]).toEqual([budget, cost]);
  for (const { sheet, price } of improvementsFor(view, hero)) expect(costOf(view, sheet)).toBe(cost + price);
  expect(pointsLeft(view, spendTheRest(view, hero))).toBe(0);
});

test('prices reach players, and each deck has its own', () => {
  const at = sit('cards').send({ type: 'setPrices', kind: 'playing', change: { extra: 10 } });
  expect(budgetOf(viewFor(at.table, player('isolde')))).toBe(30);
  expect(budgetOf(at.send({ type: 'changeDeck', deck: 'superhero', mapping: [] }).table)).toBe(55);
  expect(budgetOf(at.send({ type: 'changeDeck', deck: 'playing', mapping: [] }).table)).toBe(30);
});

test('what experience bought is not held against a hero', () => {
  const view = viewOf('dice');
  const full = spendTheRest(view, plainHero(view));
  const sheet = { ...full, attributes: full.attributes.with(0, { ...full.attributes[0], die: 12 }) };
  expect(budgetWarnings(view, sheet)).toEqual(['Over budget by 6 points', 'Past the starting highest: Might d12']);
  expect(budgetWarnings(view, { ...sheet, spent: 6 })).toEqual([]);
});

test('a hero keeps the template’s rows, and gains a way to attack and to defend', () => {
  const attributes = [{ id: 'grit', name: 'Grit', die: 8 }];
  const view = { ...viewOf('dice'), template: { attributes, skills: [], counters: [], healthId: null } };
  const hero = plainHero(view);
  expect(budgetOf(view)).toBe(18);
  expect(hero).toMatchObject({ attributes, skills: [{ name: 'Fighting' }, { name: 'Dodge', defense: true }] });
  expect(withoutKit(hero, 'skills', 'fighting').modifiers).toEqual([]);
});

test('a typed weapon keeps its figures', () => {
  const view = viewOf('playing');
  expect(withKit(view, plainHero(view), 'weapons', 'Harpoon +4 ranged').weapons[1]).toMatchObject({
    name: 'Harpoon',
    damage: 4,
    ranged: true,
  });
});

test.each([
  ['playing', 6, 2],
  ['fantasy', 12, 4],
])('%s: of %i cards the best are placed, one on each attribute', (kind, dealt, left) => {
  const view = viewOf(kind);
  for (let seed = 0; seed < 50; seed++) {
    const deal = placeTheRest(view, dealHero(view, seeded(seed)));
    const scores = dealtSheet(view, plainHero(view), deal).attributes.map(({ value }) => value);
    const spare = cardsOn(deal, null).map(({ value }) => value);
    expect([deal.length, spare.length]).toEqual([dealt, left]);
    expect(Math.min(...scores)).toBeGreaterThanOrEqual(Math.max(...spare));
  }
});

test.each(Object.entries({ swords: 'A', helms: 'B', arrows: 'C', moons: 'D', dragons: 'X' }))(
  '%s on Strength is code %s',
  (suit, code) => {
    const view = viewOf('fantasy');
    const sheet = dealtSheet(view, plainHero(view), [{ id: `fantasy:${suit}:7:1`, placeId: 'strength' }]);
    expect(sheet.attributes[3]).toMatchObject({ name: 'Strength', value: 7, code });
  },
);

test.each([null, 'pile-1', 'strength'])('a superhero uses all ten cards, after all were tried on %s', (placeId) => {
  const view = viewOf('superhero');
  for (let seed = 0; seed < 50; seed++) {
    const dealt = dealHero(view, seeded(seed));
    const tried = placeId ? dealt.reduce((deal, { id }) => placeCard(view, deal, id, placeId), dealt) : dealt;
    const deal = placeTheRest(view, tried);
    const { attributes, powers } = dealtSheet(view, plainHero(view), deal);
    for (const { id } of attributes) expect([1, 2, 3]).toContain(cardsOn(deal, id).length);
    expect(powers).toHaveLength(1);
    expect(total(attributes, 'value') + total(powers, 'intensity')).toBe(total(cardsOn(dealt, null), 'value'));
  }
});
