import fc from 'fast-check';
import { expect, test } from 'vitest';
import { starterSheet } from '../../../src/table/sheet';
import { readOneLine } from '../../../src/table/text/read';
import { readRow } from '../../../src/table/text/row';
import { read, TABLES } from './tables';

function typed(game, list, line) {
  const sheet = starterSheet(TABLES[game], 'a', '');
  return readRow(
    TABLES[game],
    game === 'dice' ? sheet : { ...sheet, skills: [{ id: 'a', name: 'Archery' }] },
    list,
    line,
  );
}

test.each([
  ['dice', 'skills', 'Swordplay 4 Agility', { name: 'Swordplay', rank: 4, attributeId: 'agility' }],
  ['dice', 'skills', 'Parry 3 Agi defense', { name: 'Parry', attributeId: 'agility', defense: true }],
  [
    'dice',
    'skills',
    'Shield wall: 3 (MIG), defence',
    { name: 'Shield wall', rank: 3, attributeId: 'might', defense: true },
  ],
  ['dice', 'skills', 'Area 51 lore 2', { name: 'Area 51 lore', rank: 2 }],
  ['dice', 'skills', 'Dodge 4', { rank: 4, attributeId: 'agility', defense: true }],
  ['dice', 'skills', 'Defense 3', { name: 'Defense', rank: 3, defense: true }],
  ['dice', 'skills', 'Lore (old, new)', { name: 'Lore (old, new)' }],
  ['dice', 'attributes', 'Grit d10', { name: 'Grit', die: 10 }],
  ['dice', 'attributes', 'Mut W8', { name: 'Mut', die: 8 }],
  [
    'dice',
    'modifiers',
    'Sabre +2d6',
    { source: 'weapon', kind: 'static', amount: 2, die: 6, always: true, skillIds: ['fighting'] },
  ],
  ['dice', 'modifiers', 'Whip d4 Persuasion damage −1', { amount: 1, die: 4, damage: -1, skillIds: ['persuasion'] }],
  ['dice', 'modifiers', 'Chain mail +1d6', { source: 'armour', skillIds: ['dodge'] }],
  ['dice', 'modifiers', 'Armour +1d6', { name: 'Armour', source: 'armour' }],
  ['dice', 'modifiers', 'Jerkin +1d4', { source: 'armour' }],
  ['dice', 'modifiers', 'Keen eyes +1 Notice always', { kind: 'inherent', always: true, skillIds: ['notice'] }],
  ['dice', 'modifiers', 'Lucky +1 soft', { source: 'advantage', kind: 'soft', always: false, skillIds: null }],
  ['playing', 'attributes', 'Physique 7 B', { name: 'Physique', value: 7, code: 'B' }],
  ['playing', 'weapons', 'Longbow +6 ranged Archery', { damage: 6, ranged: true, skillId: 'a' }],
  ['playing', 'weapons', 'Type 2 blaster +3', { name: 'Type 2 blaster', damage: 3 }],
  ['playing', 'armour', 'Plate –5', { name: 'Plate', protection: -5 }],
  ['superhero', 'powers', 'Flight 6 Agility', { name: 'Flight', intensity: 6, trumpId: 'agility' }],
  ['superhero', 'powers', 'Strength 12', { name: 'Strength', intensity: 12 }],
  ['playing', 'powers', 'Blast 12 spades ranged', { intensity: 12, trumpId: 'intellect', use: 'ranged' }],
  ['playing', 'counters', 'Luck 3/5', { value: 3, max: 5 }],
  ['dice', 'counters', 'Gold 30', { name: 'Gold', value: 30, max: 0 }],
])('%s %s: %s fills its row', (game, list, line, fields) => {
  expect(typed(game, list, line)).toMatchObject(fields);
});

test.each([
  ['skills', 'Swordplay 4 Agilty'],
  ['skills', 'Swordplay 0'],
  ['skills', 'Swordplay 101'],
  ['skills', 'Swordplay 4, Riding 2'],
  ['attributes', 'Grit d7'],
  ['modifiers', 'Sabre +2d6 damage'],
  ['counters', 'Luck 6/5'],
])('%s: %s is not understood', (list, line) => {
  expect(typed('dice', list, line)).toBeNull();
});

const one = (...choices) => fc.constantFrom(...choices);
const number = (sign, max) => fc.integer({ min: 1, max }).map((each) => `${sign}${each}`);
const lineOf = (names, figure, ...more) =>
  fc
    .tuple(names, figure, fc.shuffledSubarray(more), fc.boolean())
    .map(([name, value, words, bracketed]) =>
      [name, value, ...(bracketed && words.length > 0 ? [`(${words.join(', ')})`] : words)].join(' '),
    );
const DICE = one('+1d4', '+2d6', '+1d12');
const WEAPONS = one('Harpoon', 'Long bow', 'Armor Piercing Claws', 'Leather whip');
const ARMOUR = one('Buckler', 'Jerkin', 'Body Armor', 'Chain mail');

test.each([
  ['dice', 'skills', lineOf(one('Swordplay', 'Parry', 'Sea lore'), number('', 9), 'Agility', 'defense')],
  ['dice', 'modifiers', lineOf(WEAPONS, DICE, 'Persuasion', 'damage +1', 'optional')],
  ['dice', 'modifiers', lineOf(ARMOUR, DICE, 'Dodge', 'race')],
  ['dice', 'modifiers', lineOf(one('Keen eyes'), one('+1 soft', '-2 inherent'), 'Notice', 'always', 'specialty')],
  ['dice', 'counters', lineOf(one('Luck', 'Silver arrows'), one('3/5', '20/20'))],
  ['superhero', 'weapons', lineOf(WEAPONS, number('+', 9), 'ranged')],
  ['superhero', 'armour', lineOf(ARMOUR, one('+2', '-3'))],
  ['superhero', 'powers', lineOf(one('Regeneration', 'Air Control'), number('', 20), 'Willpower', 'ranged')],
])('a line gives the same row typed, in a one-line NPC and pasted: %s %s', (game, list, lines) => {
  const [score, last] = game === 'dice' ? ['d8', 'Health 6'] : ['Strength 6', 'Edge 1'];
  fc.assert(
    fc.property(lines, (line) => {
      const row = typed(game, list, line);
      expect(Object.keys(row).length).toBeGreaterThan(1);
      const ways = [
        readOneLine(TABLES[game], `Diver ${score} ${line}`),
        readOneLine(TABLES[game], `Diver ${score} ${line} Health 6`),
        readOneLine(TABLES[game], `Diver: ${line}, ${last}`),
        ...read(game, `Diver\n${last}\n${line}`),
        ...read(game, `Diver\n${last}\n${list}: ${line}`),
      ];
      for (const { sheet, unread } of ways) {
        expect(sheet[list]).toContainEqual({ ...row, id: expect.any(String) });
        expect([sheet.name, unread]).toEqual(['Diver', []]);
      }
    }),
    { seed: 7, numRuns: 40 },
  );
});
