import { expect, test } from 'vitest';
import { seeded } from '../../../src/rules/random';
import { SAMPLES } from '../../../src/table/content/adventures/samples';
import { budgetWarnings } from '../../../src/table/heroes/budget';
import { byId } from '../../../src/table/model/ids';
import { heroIds } from '../../../src/table/model/roster';
import { GM } from '../../../src/table/model/seat';
import { adventureTable } from '../../../src/table/setup/adventure-table';
import { viewFor } from '../../../src/table/view';
import { RULEBOOKS } from '../rulebooks';
import { read } from './tables';

const HEADS = { dice: 'Ana\nMight d8, Wits d6', playing: 'Ana\nPhysique 5, Essence 8' };

test.each(Object.keys(HEADS))('%s: spent experience is read wherever it stands, and is no counter', (game) => {
  for (const line of [
    'Experience spent 7, XP 2',
    'XP spent: 7\nXP 2',
    'Gear: Rope\nSpent XP 7\nXP 2',
    'Counters: Experience 2, Experience\nspent 7',
  ]) {
    const [{ sheet, unread }] = read(game, `${HEADS[game]}\n${line}`);
    expect([sheet.spent, unread], line).toEqual([7, []]);
    expect(sheet.counters.filter(({ name }) => name !== 'Health')).toMatchObject([{ name: 'Experience', value: 2 }]);
  }
  expect(read(game, `${HEADS[game]}\nShe spent 7 years at sea.`)[0].sheet).not.toHaveProperty('spent');
  expect(() => read(game, `${HEADS[game]}\nExperience spent -7`)).toThrow('Line 3');
});

test.each(Object.keys(SAMPLES))('no hero of the %s sample is over budget', async (id) => {
  const { table, sheets } = adventureTable(RULEBOOKS[SAMPLES[id].game], (await SAMPLES[id].load()).default, seeded(1));
  const heroes = heroIds(table.roster).map((each) => byId(sheets, each));
  expect(heroes.length).toBeGreaterThan(1);
  const warnings = heroes.flatMap((sheet) =>
    budgetWarnings(viewFor(table, GM), sheet).map((warning) => `${sheet.name}: ${warning}`),
  );
  expect(warnings).toEqual([]);
});
