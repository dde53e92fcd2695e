import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { starterSheet } from '../../../src/table/sheet';
import { cellsOf } from '../../../src/table/text/cells';
import { readCharacters } from '../../../src/table/text/read';
import { read, TABLES } from './tables';

const counters = ({ sheet }) => Object.fromEntries(sheet.counters.map(({ name, value, max }) => [name, [value, max]]));
const names = (characters) => characters.map(({ sheet }) => sheet.name);

describe('counters', () => {
  const template = {
    ...starterSheet(TABLES.dice, 'template', ''),
    healthId: 'vigour',
    counters: [
      { id: 'vigour', name: 'Vigour', value: 30, max: 30 },
      { id: 'gold', name: 'Gold', value: 30, max: 0 },
      { id: 'stress', name: 'Stress', value: 0, max: 6 },
    ],
  };

  test('a column fills the template’s counter of its name, and an empty cell leaves it', () => {
    const text = 'Name,Might,gold,Vigour,Stress\nAnn,d8,7,12,2\nBob,d6,250,,\nCy,d6,0,40,1/4';
    const { characters } = readCharacters({ ...TABLES.dice, template }, text);
    expect(characters.map(counters)).toEqual([
      { Gold: [7, 0], Vigour: [12, 12], Stress: [2, 6] },
      { Gold: [250, 0], Vigour: [30, 30], Stress: [0, 6] },
      { Gold: [0, 0], Vigour: [40, 40], Stress: [1, 4] },
    ]);
    for (const { sheet, unread } of characters) {
      expect(sheet.counters.find(({ id }) => id === sheet.healthId).name).toBe('Vigour');
      expect(sheet.skills.map(({ name }) => name.toLowerCase())).not.toContain('gold');
      expect(unread).toEqual([]);
    }
  });

  test.each([
    ['HP,Max HP', '7,12', { Health: [7, 12] }],
    ['Health (max),Current HP', '12,7', { Health: [7, 12] }],
    ['Max HP', '12', { Health: [12, 12] }],
    ['HP,Max HP', ',12', { Health: [12, 12] }],
    ['HP,Max HP', '7,', { Health: [7, 7] }],
    ['Mana,Max. Mana', '3,9', { Mana: [3, 9] }],
  ])('%s over %s', (headings, cells, expected) => {
    const [ann] = read('dice', `Name,Might,${headings}\nAnn,d8,${cells}`);
    expect(counters(ann)).toMatchObject(expected);
    expect(ann.unread).toEqual([]);
  });
});

test('a Group column gives the group', () => {
  expect(read('playing', 'Name,Ph,Group\nAnn,5,Dock gang\nBob,6,')).toMatchObject([
    { group: 'Dock gang', unread: [] },
    { group: '', unread: [] },
  ]);
});

test.each([
  ['Armor', '2'],
  ['Gold', '7'],
  ['Max HP', 'lots'],
  ['Spells', 'Fog'],
])('a cell that is not read keeps its heading: %s', (heading, cell) => {
  expect(read('dice', `Name,Might,${heading}\nAnn,d8,${cell}`)[0].unread).toEqual([`${heading}: ${cell}`]);
});

test('rank 0 in every skill leaves a character with none', () => {
  expect(read('dice', 'Name,Might,Fighting\nAnn,d8,0')).toMatchObject([{ sheet: { skills: [] }, unread: [] }]);
});

test('a spreadsheet without names is refused for that', () => {
  expect(() => read('dice', 'Group,Might,HP\nDocks,d8,10\nFen,d6,8')).toThrow('no column is called Name');
});

describe('quotation marks and separators', () => {
  test.each(['\t', ',', ';', '|'])('a nickname is part of its cell, between %j', (delimiter) => {
    const text = 'Name,Might\n"Lucky" Lou,d8\n"Red" "Rex",d6\nAl "Ace",d4'.replaceAll(',', delimiter);
    expect(names(read('dice', text))).toEqual(['"Lucky" Lou', '"Red" "Rex"', 'Al "Ace"']);
  });

  test.each([
    'Name\tMight\tRole\nAnn\td8\tGuard\nBob\td6\t"\nCy\td4\t"',
    'Name\tRole\tMight\nAnn\tGuard\td8\nBob\t"\td6\nCy\t"\td4',
    'Name,Role,Might\nAnn,Guard,d8\nBob,"""",d6\nCy,"""",d4',
  ])('ditto marks repeat the cell above, in %j', (text) => {
    expect(read('dice', text).map(({ sheet }) => [sheet.name, sheet.concept, sheet.attributes[0].die])).toEqual([
      ['Ann', 'Guard', 8],
      ['Bob', 'Guard', 6],
      ['Cy', 'Guard', 4],
    ]);
  });

  test.each([
    ['Name, Might, Notes\nLou, d8, "tall, thin"', 'tall, thin'],
    ['| Name | Might | Notes |\n|---|---|---|\n| Lou | d8 | rich \\| poor |', 'rich | poor'],
    ['Name\tMight\tNotes\nLou\td8\t"Says ""no""\nand\tleaves"', 'Says "no"\nand\tleaves'],
    ['Name\tMight\tNotes\nLou\td8\t"Run, he says', '"Run, he says'],
  ])('%j has one note', (text, notes) => {
    expect(read('dice', text)).toMatchObject([{ sheet: { name: 'Lou', notes } }]);
  });

  test('any cells come back from a CSV file', () => {
    const cell = fc.string({ unit: fc.constantFrom('a', ' ', '"', ',', '\n', '\t'), maxLength: 5 });
    const written = (text) => (/[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
    fc.assert(
      fc.property(fc.array(fc.array(cell, { minLength: 1 }), { minLength: 1 }), (rows) => {
        expect(cellsOf(rows.map((row) => row.map(written).join(',')).join('\n'), ',')).toEqual({ rows });
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
