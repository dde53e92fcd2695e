import { expect, test } from 'vitest';
import { armourLine, powerLine, weaponLine } from '../../../src/table/cards/log/row-lines';
import { dieLine, modifierLine, skillLine } from '../../../src/table/dice/log/row-lines';
import { starterDiceSheet } from '../../../src/table/dice/model/sheet';
import { counterLine, readLine } from '../../../src/table/log/row-line';

const { attributes, skills } = starterDiceSheet('a', '');
const skill = skillLine(attributes);
const modifier = modifierLine(skills);
const power = powerLine([{ id: 'agility', name: 'Agility', suit: 'spades' }]);

test.each([
  ['Swordplay 4 Agility', skill, { name: 'Swordplay', rank: 4, attributeId: 'agility' }],
  ['Shield wall: 3 (MIG), defence', skill, { name: 'Shield wall', rank: 3, attributeId: 'might', defense: true }],
  ['Area 51 lore 2', skill, { name: 'Area 51 lore', rank: 2 }],
  ['Grit d10', dieLine, { name: 'Grit', die: 10 }],
  [
    'Sabre +2d6',
    modifier,
    { source: 'weapon', kind: 'static', amount: 2, die: 6, always: true, skillIds: ['fighting'] },
  ],
  ['Whip d4 Persuasion damage −1', modifier, { amount: 1, die: 4, damage: -1, skillIds: ['persuasion'] }],
  ['Chain mail +1d6', modifier, { source: 'armour', skillIds: ['dodge'] }],
  ['Lucky +1 soft', modifier, { source: 'advantage', kind: 'soft', always: false, skillIds: null }],
  ['Longbow +6 ranged Archery', weaponLine([{ id: 'a', name: 'Archery' }]), { damage: 6, ranged: true, skillId: 'a' }],
  ['Plate –5', armourLine, { name: 'Plate', protection: -5 }],
  ['Flight 6 Agility', power, { name: 'Flight', intensity: 6, trumpId: 'agility' }],
  ['Blast 12 ranged spades', power, { intensity: 12, trumpId: 'agility', use: 'ranged' }],
  ['Luck 3/5', counterLine, { value: 3, max: 5 }],
])('%s fills its row', (line, reader, fields) => {
  expect(readLine(line, reader)).toMatchObject({ fields, understood: true });
});

test.each([
  ['Swordplay 4 Agilty', skill],
  ['Swordplay 0', skill],
  ['Swordplay 101', skill],
  ['Grit d7', dieLine],
  ['Sabre +2d6 damage', modifier],
  ['Luck 6/5', counterLine],
])('%s is not understood, and all of it is kept as the name', (name, reader) => {
  expect(readLine(name, reader)).toEqual({ fields: { name }, understood: false });
});
