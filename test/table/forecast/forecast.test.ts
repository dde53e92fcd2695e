import { expect, test } from 'vitest';
import { marginOf, wordFor } from '../../../src/table/forecast/forecast';
import { matchupOf } from '../../../src/table/forecast/matchup';
import vectors from '../../fixtures/vectors/dice-forecasts.json';
import { fighting, recruit } from '../fight';
import { roll, sit } from '../sit';
import { forecastOf, playFight, tableOf } from './fights';

const near = (value, expected, within) => expect(Math.abs(value - expected)).toBeLessThan(within);
const everyone = (at, small = 3) => at.table.roster.map(({ id }, index) => recruit(id, index === 3 ? small : 1));

test.each(vectors)('dice vector %#', ({ heroes, foe, count, win, meanRounds, down }) => {
  const { at, recruits } = tableOf('dice', heroes, [[foe, count]]);
  const forecast = forecastOf(at, { recruits, fights: 100_000 });
  near(forecast.win, win, 0.005);
  near(forecast.rounds.mean, meanRounds, 0.02);
  for (const [index, chance] of down.entries()) near(forecast.down[index].chance, chance, 0.005);
});

const PLAYED = 150;

/** Each figure must lie within 3.5 standard errors of the fights that are played through `apply`. */
function expectHonest(at, options) {
  const forecast = forecastOf(at, options);
  const fights = Array.from({ length: PLAYED }, (_, seed) => playFight(at, seed + 1, options));
  function agrees(figure, of) {
    const values = fights.map(of).map(Number);
    const mean = values.reduce((a, b) => a + b) / PLAYED;
    const variance = values.reduce((total, value) => total + (value - mean) ** 2, 0) / PLAYED;
    near(figure, mean, 3.5 * Math.sqrt(variance / PLAYED) + 0.01);
  }
  // A fight that always goes one way would prove little.
  near(forecast.win, 0.5, 0.45);
  agrees(forecast.win, ({ won }) => won);
  agrees(forecast.rounds.mean, ({ rounds }) => rounds);
  for (const [index, { chance }] of forecast.down.entries()) agrees(chance, ({ down }) => down[index]);
}

test(
  'a dice fight under way, with conditions, an Opening and foes who gang up, goes as forecast',
  { tags: 'long' },
  () => {
    const at = fighting(sit('dice'), { follow: true }).tend(4, 'Wren').tend(5, 'Bridge').next(1);
    at.give('Wren', 'bleeding', { damage: 2 }).give('Bram', 'inspired').give('Bridge', 'blinded');
    at.send({ type: 'setOpening', characterId: 'wren', open: true });
    expectHonest(at, { gangUp: true });
  },
);

test.each([
  [
    'playing',
    { houseRule: 'setbacks' },
    ['Ada\nPh 7 Co 6 In 4 Es 4, Edge 3\nWeapons: Axe +3, Bow +2 ranged', 'Bo\nPh 5 Co 7 In 6 Es 5\nArmour: Coat -2'],
    ['Thug\nPh 7 Co 6 In 3 Es 3\nWeapons: Club +3', 6],
  ],
  [
    'superhero',
    {},
    ['Ada\nStrength 8, Agility 7, Intellect 5, Willpower 6, Edge 2\nPowers: Blast 11 (Agility, ranged)'],
    ['Robot\nStrength 9, Agility 5, Intellect 2, Willpower 2\nHealth 17', 2],
  ],
  [
    'fantasy',
    {},
    ['Ada\nAg 6 Dx 5 En 7 St 8 Re 4 Pe 5 Sp 4 Pr 5\nWeapons: Sword +4\nArmour: Mail -3'],
    ['Ghoul\nCo 5 Ph 7 In 3 Es 3\nWeapons: Claws +3\nHealth 12', 3],
  ],
])('a fight with the %s deck goes as forecast', { tags: 'long' }, (deck, settings, heroes, foe) => {
  const { at, recruits } = tableOf(deck, heroes, [foe], settings);
  expectHonest(at, { recruits });
});

test('a card fight under way, with wounds, a debt and conditions, goes as forecast', { tags: 'long' }, () => {
  const at = fighting(sit('cards'), { follow: true, recruits: everyone(sit('cards'), 6) }).next(1);
  at.give('Isolde', 'bleeding').give('Tobias', 'frightened').give('The Ferryman', 'inspired').tend(12, 'Tobias');
  expectHonest(at, {});
});

test.each(['dice', 'cards'])('a %s forecast repeats itself, changes nothing and ignores the deck’s order', (game) => {
  const at = sit(game);
  const before = structuredClone(at.records);
  const options = { recruits: everyone(at), fights: 500 };
  const first = forecastOf(at, options);
  expect(at.records).toEqual(before);
  at.table.draw?.reverse();
  expect(forecastOf(at, options)).toEqual(first);
});

test('a fight that nobody can win is undecided, and says who cannot hurt whom', () => {
  const at = sit('dice');
  at.table.damageRule = 'none';
  const forecast = forecastOf(at, { recruits: everyone(at, 97) });
  expect(forecast).toMatchObject({ done: true, win: 0, undecided: 1, rounds: { usual: 30 } });
  expect(forecast.harmless).toContainEqual({ characterId: 'goblin', targetIds: ['wren', 'bram'] });
  expect(forecast.fights).toBeLessThan(1000);
});

test('armour that stops all of a foe’s damage is named, for that hero alone', () => {
  const heroes = ['Ada\nPh 5 Co 3 In 5 Es 5\nArmour: Plate -4', 'Bo\nPh 5 Co 3 In 5 Es 5\nArmour: Coat -3'];
  const { at, recruits } = tableOf('playing', heroes, [['Rat\nPh 4 Co 4 In 1 Es 1', 2]]);
  const forecast = forecastOf(at, { recruits, fights: 500 });
  expect(forecast.harmless).toEqual([{ characterId: 'foe0', targetIds: ['hero0'] }]);
  expect(forecast.down[0].chance).toBe(0);
});

test('an NPC ally fights with dice, and is left out with cards', () => {
  const [dice, cards] = ['dice', 'cards'].map((game) => {
    const at = fighting(sit(game));
    at.send({ type: 'changeFighter', fighterId: at.table.fight.fighters[2].id, side: 'heroes' });
    return forecastOf(at, { fights: 100 });
  });
  expect([dice.down.length, dice.leftOut, cards.down.length, cards.leftOut]).toEqual([3, [], 2, ['The Ferryman']]);
});

test('a fighter who has attacked gets no second attack while the turn is still theirs', () => {
  const at = fighting(sit('dice'));
  const acted = () =>
    matchupOf(at.view(), at.records.sheets, { recruits: [], fromHere: true }).table.fight.fighters[0].acted;
  expect(acted()).toBe(false);
  at.send({ ...roll('wren', 'swordplay'), aim: at.aim('Wren', ['Bridge']) });
  expect(acted()).toBe(true);
});

test('a real deck’s unknown hands are dealt afresh', () => {
  const at = sit('cards');
  Object.assign(at.table, { realDeck: true, draw: [], hands: at.table.hands.map((hand) => ({ ...hand, cards: [] })) });
  expect(forecastOf(at, { recruits: everyone(at, 1), fights: 500 }).win).toBeGreaterThan(0.5);
});

test('the word follows the figure as shown, and the margin the number of fights', () => {
  const words = [0.986, 0.984, 0.9, 0.89, 0.65, 0.64].map((win) => wordFor({ win }).word);
  expect(words).toEqual(['Easy', 'Fair', 'Fair', 'Hard', 'Hard', 'Deadly']);
  expect([
    marginOf({ win: 0.5, fights: 10_000 }),
    marginOf({ win: 0.5, fights: 100 }),
    marginOf({ win: 1, fights: 100 }),
  ]).toEqual([1, 10, 3]);
});
