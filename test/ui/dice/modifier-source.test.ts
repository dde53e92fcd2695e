import { expect, test } from 'vitest';
import { showApp } from '../../app/show-app';
import { sit } from '../../table/sit';

test.each([
  ['Weapon', { source: 'weapon', kind: 'static', amount: 1, always: true, skillIds: ['swordplay'] }],
  ['Armour', { source: 'armour', kind: 'static', amount: 1, always: true, skillIds: ['dodge'] }],
  ['Race', { source: 'race', kind: 'inherent', amount: -2, always: false, skillIds: null }],
])('the source %s gives a modifier its usual kind', async (source, expected) => {
  const at = sit('dice');
  at.sheet('wren').modifiers = [
    {
      id: 'one',
      name: 'One',
      source: 'advantage',
      kind: 'inherent',
      amount: -2,
      die: 6,
      skillIds: null,
      always: false,
      damage: 0,
    },
  ];
  const gm = await showApp({ records: at.records });
  await gm.tap('Edit');
  await gm.select('Source', source);
  expect(gm.sheetOf('wren').modifiers).toMatchObject([expected]);
});

test('a skill’s second weapon is not always on, or both would add their dice', async () => {
  const gm = await showApp({ records: sit('dice').records });
  await gm.tap('Edit');
  await gm.in('group', 'Single combat').select('Source', 'Weapon');
  expect(gm.sheetOf('wren').modifiers.slice(0, 2)).toMatchObject([
    { source: 'weapon', always: true },
    { source: 'weapon', always: false },
  ]);
});
