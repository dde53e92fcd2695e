import { describe, expect, test } from 'vitest';
import { encounterLine } from '../../../src/table/adventure/encounters';
import { adventureLinks } from '../../../src/table/adventure/links';
import { SAMPLES } from '../../../src/table/content/adventures/samples';
import { wordFor } from '../../../src/table/forecast/forecast';
import { budgetOf, costOf } from '../../../src/table/heroes/prices';
import { adventureTable } from '../../../src/table/setup/adventure-table';
import { characterText } from '../../../src/table/text/write';
import { seeded } from '../../seeded';
import { recruit } from '../fight';
import { forecastOf } from '../forecast/fights';
import { RULEBOOKS } from '../rulebooks';
import { sit } from '../sit';

/** Each one's tuned fight, as a page writes it, with how many of its last foe the page adds for a further hero. */
const FIGHTS = {
  dice: { line: 'Nib whistles: 1 Grandmother Pike, 2 Goblin', more: 2, words: 'Add two goblins' },
  cards: { line: 'The ferry comes in: 1 The Ferryman, 3 Wight', more: 4, words: 'Add four wights' },
  superhero: { line: 'The stroke of twelve: 1 The Escapement, 5 Clock Jack', more: 3, words: 'Add three jacks' },
  fantasy: { line: 'The queen is not receiving: 1 The Chamberlain, 4 Wax Guard', more: 3, words: 'Add three guards' },
};
const DEALS = 20;

const sampleOf = async (id) => structuredClone((await SAMPLES[id].load()).default);
const textOf = ({ pages }) => pages.map(({ text }) => text).join('\n');
const heroesOf = ({ characters }) => characters.filter(({ npc }) => !npc);

function seatedAt(adventure, seed = 1) {
  const at = sit(adventure.setting.game);
  Object.assign(at.records, adventureTable(RULEBOOKS[adventure.setting.game], adventure, seeded(seed)));
  return at;
}

/** A forecast starts from the hands as they were dealt, so this takes the mean of many deals. */
function meanForecast(adventure, line, more) {
  const foes = [...line.matchAll(/[:,] (\d+) ([^,]+)/g)];
  const forecasts = Array.from({ length: DEALS }, (_, deal) => {
    const at = seatedAt(adventure, deal + 1);
    const { roster } = at.table;
    const recruits = [
      ...roster.filter(({ npc }) => !npc).map(({ id }) => recruit(id)),
      ...foes.map(([, count, name], index) =>
        recruit(roster.find((each) => each.name === name).id, Number(count) + (index > 0 ? more : 0)),
      ),
    ];
    return forecastOf(at, { recruits, fights: 500 });
  });
  const mean = (of) => forecasts.reduce((sum, each) => sum + of(each), 0) / DEALS;
  return {
    win: mean(({ win }) => win),
    rounds: mean(({ rounds }) => rounds.usual),
    harmless: forecasts.flatMap(({ harmless }) => harmless),
  };
}

describe.each(Object.keys(SAMPLES))('the %s sample', (id) => {
  const { line, more, words } = FIGHTS[id];

  test('reads with nothing left over, as a first page and three or four scenes', async () => {
    const { problems, pages, setting } = await sampleOf(id);
    expect(problems).toEqual([]);
    expect(setting.game).toBe(SAMPLES[id].game);
    expect([4, 5]).toContain(pages.length);
    const text = textOf({ pages });
    for (const form of [/^> /m, /^- \[ \] /m, /^6\. /m]) expect(text).toMatch(form);
    expect(text).not.toContain('```');
  });

  test('has links of every kind, and each finds something', async () => {
    const adventure = await sampleOf(id);
    const links = adventureLinks({ ...adventure, characters: [], encounters: [] }, seatedAt(adventure).view());
    expect(links.filter(({ link }) => link.kind === 'missing')).toEqual([]);
    expect(new Set(links.map(({ link }) => link.kind)).size).toBe(5);
  });

  test('has a fight that is Fair or Hard, in 3 to 6 rounds', async () => {
    const adventure = await sampleOf(id);
    const npcs = adventure.characters.map(({ sheet }) => sheet);
    const saved = adventure.encounters.map((encounter) => encounterLine(npcs, encounter));
    expect([textOf(adventure), ...saved].join('\n')).toContain(line);
    const forecast = meanForecast(adventure, line, 0);
    expect(['Fair', 'Hard']).toContain(wordFor(forecast).word);
    expect(forecast.rounds).toBeGreaterThanOrEqual(3);
    expect(forecast.rounds).toBeLessThanOrEqual(6);
    expect(forecast.harmless).toEqual([]);
  });

  test('keeps that fight Fair or Hard with a further hero, and the foes that it adds for one', async () => {
    const adventure = await sampleOf(id);
    expect(textOf(adventure)).toContain(`${words} for each hero`);
    const [, hero] = heroesOf(adventure);
    adventure.characters.push({ ...hero, sheet: { ...hero.sheet, id: 'twin', name: 'Twin' } });
    expect(['Fair', 'Hard']).toContain(wordFor(meanForecast(adventure, line, more)).word);
  });
});

test.each(['superhero', 'fantasy'])('the %s heroes are within the budget', async (id) => {
  const adventure = await sampleOf(id);
  const { table } = seatedAt(adventure);
  expect(heroesOf(adventure)).toHaveLength(3);
  for (const { sheet } of heroesOf(adventure)) expect(costOf(table, sheet)).toBeLessThanOrEqual(budgetOf(table));
});

test.each([
  ['dice', 4],
  ['cards', 2],
])('the %s sample starts with the characters that other tests know', async (game, count) => {
  const blocks = ({ table, records }) =>
    records.sheets.slice(0, count).map((sheet) => characterText(table, { ...sheet, spent: undefined }));
  expect(blocks(seatedAt(await sampleOf(game)))).toEqual(blocks(sit(game)));
});
