import { expect, test } from 'vitest';
import { readCharacters, readOneLine } from '../../../src/table/text/read';
import { tableOf } from '../forecast/fights';

const viewOf = (kind) => tableOf(kind, [], []).at.view();
const scores = ({ attributes }) => attributes.map(({ die, value }) => die ?? value);

test.each([
  ['dice', 'Bandit chief, boss', 'Bandit chief', [10, 10, 10, 10], /as for a boss:.*Health 16, Fighting 4/],
  ['dice', 'Bandit chief (Rival)', 'Bandit chief', [8, 8, 8, 8], /as for a rival:.*Health 8, Fighting 3/],
  ['dice', 'Ogre Might d12, boss', 'Ogre', [12, 10, 10, 10], /as for a boss/],
  ['dice', 'Crime boss', 'Crime boss', [6, 6, 6, 6], /as for a minion/],
  ['dice', 'Boss', 'Boss', [6, 6, 6, 6], /as for a minion/],
  ['playing', 'Thug, rival, Ph 9', 'Thug', [9, 7, 7, 7], /Health is 18/],
  ['superhero', 'Thug, rival', 'Thug', [7, 7, 7, 7], /Health is 17.*Edge 1/],
  ['superhero', 'Tyrant, boss', 'Tyrant', [10, 10, 10, 10], /Health is 30.*Edge 3/],
])('%s: %s', (kind, line, name, numbers, said) => {
  const { sheet, remarks, unread } = readOneLine(viewOf(kind), line);
  expect([sheet.name, scores(sheet), unread]).toEqual([name, numbers, []]);
  expect(remarks.join(' ')).toMatch(said);
});

test.each([
  'Ogre, boss\nWolf, rival',
  'Ogre, boss\nMight d10\n\nWolf, rival\nMight d8',
  'Ogre\nTier: Boss\nMight d10\n\nWolf\nMight d8\nTier: rival',
  'Name,Tier,Might\nOgre,Boss,d10\nWolf,rival,d8',
])('a paste gives each NPC its own tier: %j', (text) => {
  const { characters } = readCharacters(viewOf('dice'), text, true);
  expect(characters.map(({ sheet, unread }) => [sheet.name, scores(sheet)[1], ...unread])).toEqual([
    ['Ogre', 10],
    ['Wolf', 8],
  ]);
});

test('two tiers are refused, and a player character’s goes to the notes', () => {
  expect(readOneLine(viewOf('dice'), 'Ogre, boss, rival')).toHaveProperty('refusal');
  const [{ sheet }] = readCharacters(viewOf('dice'), 'Ann\nMight d8\nTier: Boss').characters;
  expect([scores(sheet), sheet.notes]).toEqual([[8, 6, 6, 6], 'Tier: Boss']);
});
