import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from './tables';

/** A name that has a line to itself is too short to be wrapped, so it is kept apart from the text that is. */
const BLOCKS = [
  ['fantasy', '', 'Reed imps: Co 6, Ph 3, In 4, Es 5. Dmg +2 (long thorns), Def -1.'],
  [
    'fantasy',
    'Aunt Wick. ',
    'Human elder, sly demeanor. Co 4, Ph 3, In 9 (81), Es 8 (64), Dmg +2 (dagger), Def 0 (common clothes), also sorcery (fire, omens).',
  ],
  [
    'fantasy',
    'Harl Denning\n',
    'Ag 7B Dx 8A En 5C St 6B\nWeapons: short sword +4, long bow +6 ranged\nArmour: boiled leather -2',
  ],
  [
    'superhero',
    'Captain Gale\n',
    `Strength 9C, Agility 7B, Intellect 5D, Willpower 8C
Edge 2, Hand Size 4 (25)
Skills: Martial Arts, Tracking, Deep Sea Diving
Powers: Air Control 12 (Willpower, ranged); Body Armor +3; Flight 6 Agility
Equipment: Talons +3, Spark Gun 11
Calling: World Domination
Hindrances: Overconfident, Fear of Heights`,
  ],
  ['superhero', '', 'Diver Strength 6 Agility 5 Harpoon +3 ranged'],
  [
    'dice',
    'Marsh bandit\n',
    `Might d8, Agility d6, Wits d6, Presence d4
Skills: Spear 3 (Might), Dodge 2 (Agility, defense), Marsh Lore 1 Wits
Spear +1d8 damage +1, Hide jerkin +1d4 on Dodge
Health 8`,
  ],
];

test.each(BLOCKS)('a block reads the same wrapped at any one space: %s %j', (game, name, text) => {
  const whole = read(game, name + text);
  for (const { index } of text.matchAll(/ /g)) {
    const wrapped = `${name}${text.slice(0, index)}\n${text.slice(index + 1)}`;
    expect.soft(read(game, wrapped), wrapped).toEqual(whole);
  }
});

test.each(BLOCKS)('two blocks read the same wrapped to any width: %s %j', (game, name, text) => {
  const twice = `${name}${text}\n\n${name}${text}`;
  const whole = read(game, twice);
  expect(whole).toHaveLength(2);
  fc.assert(
    fc.property(fc.integer({ min: 16, max: 70 }), (width) => {
      const wrapped = twice.replace(new RegExp(`(.{1,${width}})(?: |$\n?)`, 'gm'), '$1\n');
      expect(read(game, wrapped), wrapped).toEqual(whole);
    }),
    { seed: 7, numRuns: 30 },
  );
});

test.each([
  ['Ann\nPh 5\nSkills: Boxing\nBob\nPh 7', [{ skills: [{ name: 'Boxing' }] }, { name: 'Bob' }]],
  ['Ann\nPh 5\nSkills: Boxing\nClaws +4', [{ skills: [{ name: 'Boxing' }], weapons: [{ name: 'Claws' }] }]],
  [
    'Ann\nPh 5\nGear:\nrope\nlantern\n3 torches',
    [{ gear: [{ name: 'rope' }, { name: 'lantern' }, { name: '3 torches' }] }],
  ],
  ['Ann\nPh 5\nSkills:\n1. Boxing\n2. Riding', [{ skills: [{ name: 'Boxing' }, { name: 'Riding' }] }]],
  ['Ann\n9 Physique, 5 Essence', [{ name: 'Ann', attributes: [{ value: 9 }, {}, {}, { value: 5 }] }]],
  ['Ann\nPh 5\nHindrances:\nProud\nUnlucky', [{ notes: 'Hindrances: Proud\nUnlucky' }]],
  ['Ann\nhuman female\nPh 5', [{ name: 'Ann', notes: 'human female' }]],
  ['1. Ann: Ph 5, Co 3, tall\n2. Bob: Ph 7, Co 2', [{ name: 'Ann' }, { name: 'Bob' }]],
])('lines that were not wrapped stay apart: %j', (text, sheets) => {
  expect(read('playing', text).map(({ sheet }) => sheet)).toMatchObject(sheets);
});
