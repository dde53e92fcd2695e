import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readyFoes, readyHeroes } from '../../../src/table/content/ready';
import { budgetOf, costOf, traitsOf } from '../../../src/table/heroes/prices';
import { TIERS } from '../../../src/table/model/tier';
import { starterSheet } from '../../../src/table/sheet';
import { readCharacters } from '../../../src/table/text/read';
import { forecastOf, tableOf } from '../forecast/fights';

const textOf = (shelf, kind) => readFileSync(`src/table/content/${shelf}/${kind}.txt`, 'utf8');
const blocksOf = (shelf, kind) => textOf(shelf, kind).trim().split('\n\n');
const viewOf = (kind) => tableOf(kind, [], []).at.view();
const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

function forecast(kind, heroes, foes, fights = 200) {
  const { at, recruits } = tableOf(kind, heroes, foes);
  return forecastOf(at, { recruits, fights });
}

describe.each(['dice', 'playing', 'superhero', 'fantasy'])('%s', (kind) => {
  const view = viewOf(kind);
  const [heroes, foes] = [blocksOf('heroes', kind), blocksOf('foes', kind)];

  test.each([
    ['heroes', 6],
    ['foes', 20],
  ])('the %s read with nothing left over or filled in', (shelf, count) => {
    const { characters, skipped } = readCharacters(view, textOf(shelf, kind), shelf === 'foes');
    const said = characters.flatMap(({ unread, remarks }) => [...unread, ...remarks]);
    // A dice hero's health is left to the table's template.
    expect([...skipped, ...said.filter((remark) => !remark.endsWith('new character: Health 10.'))]).toEqual([]);
    expect(new Set(characters.map(({ sheet }) => sheet.name)).size).toBe(count);
    for (const [at, { sheet }] of characters.entries()) {
      const block = blocksOf(shelf, kind)[at];
      expect(block).toContain(`Name: ${sheet.name}\nConcept: ${sheet.concept}\n`);
      expect(sheet.notes).toBe(block.split('Notes: ')[1]);
    }
  });

  test('each hero spends the budget, within the starting highest, and has gear', async () => {
    for (const hero of await readyHeroes(view)) {
      expect.soft(costOf(view, hero), hero.name).toBe(budgetOf(view));
      expect(traitsOf(view, hero).filter(({ value, highest }) => value > highest)).toEqual([]);
      expect(hero.gear.length).toBeGreaterThan(1);
    }
  });

  test('each foe can hurt most heroes, and be hurt by most', () => {
    for (const foe of foes) {
      const { harmless } = forecast(kind, heroes, [[foe, 1]], 1);
      const safe = harmless.find(({ characterId }) => characterId === 'foe0')?.targetIds ?? [];
      const helpless = harmless.filter(({ characterId }) => characterId !== 'foe0');
      expect.soft(Math.max(safe.length, helpless.length), foe).toBeLessThan(3);
    }
  });

  test('four heroes beat four minions, two rivals or a boss, and each tier is a step up', async () => {
    const tiers = (await readyFoes(view)).map(({ tier }) => tier);
    const ofTier = (tier) => foes.filter((_, at) => tiers[at] === tier);
    const wins = (tier, count) => ofTier(tier).map((foe) => forecast(kind, heroes.slice(0, 4), [[foe, count]]).win);
    expect(Math.min(...wins('minion', 4))).toBeGreaterThan(0.9);
    expect(Math.min(...wins('rival', 2), ...wins('boss', 1))).toBeGreaterThan(0.65);
    const fallen = (foe) => mean(forecast(kind, heroes.slice(0, 4), [[foe, 4]], 50).down.map(({ chance }) => chance));
    const [minions, rivals, bosses] = TIERS.map((tier) => mean(ofTier(tier).map(fallen)));
    expect(rivals).toBeGreaterThan(minions + 0.1);
    expect(bosses).toBeGreaterThan(rivals + 0.1);
  });
});

test('card heroes take the names that the table gives its attributes, even swapped ones', async () => {
  const view = viewOf('playing');
  const names = ['Coordination', 'Physique', 'Brains', 'Heart'];
  const attributes = view.attributes.map((each, at) => ({ ...each, name: names[at] }));
  const [marta] = await readyHeroes({ ...view, attributes });
  expect(marta.attributes.map(({ name, value }) => `${name} ${value}`)).toEqual([
    'Coordination 9',
    'Physique 6',
    'Brains 4',
    'Heart 5',
  ]);
});

test('dice heroes take the template’s attributes and counters', async () => {
  const view = viewOf('dice');
  const starter = starterSheet(view, 'new', '');
  const attributes = ['Presence', 'Brawn', 'Grace', 'Mind', 'Luck'].map((name) => ({ id: `own${name}`, name, die: 6 }));
  const counters = [...starter.counters, { id: 'coin', name: 'Coin', value: 3, max: 0 }];
  const [hesper] = await readyHeroes({ ...view, template: { attributes, skills: [], counters, healthId: 'health' } });
  expect(hesper.attributes.map(({ die }) => die)).toEqual([8, 10, 6, 6, 6]);
  expect(hesper.skills.slice(0, 2).map(({ attributeId }) => attributeId)).toEqual(['ownBrawn', 'ownGrace']);
  expect(hesper.counters).toEqual(counters);
});
