import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatOf, migrate } from '../../../src/table/migrations/migrate';
import { FORMAT } from '../../../src/table/model/format';
import { fixtureJson } from '../../fixtures/format-1';
import { fixtureJson as format2Json } from '../../fixtures/format-2';

const [{ table, sheets, entries }] = fixtureJson('mid-play-backup.json').tables.filter(
  (each) => each.table.game === 'dice',
);
const { view, outbox } = fixtureJson('guest-belongings.json');
const event = entries.find(({ kind }) => kind === 'event');
const RECORDS = [
  ['table', table],
  ['sheet', sheets[0]],
  ['entry', event],
  ['entry', entries.find(({ kind }) => kind === 'roll')],
  ['view', view],
  ['intent', outbox[0].intent],
  ['intent', { type: 'addCharacter', sheet: sheets[0], npc: false }],
];

test('the steps end at the format in use', () => {
  expect(formatOf(migrate('table', table, 1))).toBe(FORMAT);
});

test('an event keeps its sentence', () => {
  const migrated = migrate('entry', event, 1);
  expect(migrated.event).toEqual({ type: 'sentence', text: event.text });
  expect(migrated).not.toHaveProperty('text');
});

test.each(RECORDS)('%s in the latest format is left alone', (kind, record) => {
  expect(migrate(kind, record, FORMAT)).toBe(record);
});

test.each(RECORDS)('%s, however damaged, migrates without a throw or a change to the original', (kind, record) => {
  const damaged = fc
    .tuple(fc.constantFrom(...Object.keys(record)), fc.anything({ maxDepth: 2 }))
    .map(([key, value]) => ({ ...record, [key]: value }));
  fc.assert(
    fc.property(fc.oneof(damaged, fc.jsonValue()), (old) => {
      const before = JSON.stringify(old);
      migrate(kind, old, 1);
      expect(JSON.stringify(old)).toBe(before);
    }),
    { numRuns: 300 },
  );
});

test.each(['dice', 'card'])('the %s records of format 2, damaged at any depth, migrate without a throw', (game) => {
  const [saved] = format2Json(`${game}-backup.json`).tables;
  const pathsIn = (value) =>
    Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, each]) => [
      [key],
      ...pathsIn(each).map((path) => [key, ...path]),
    ]);
  const records = [['table', saved.table], ['view', saved.table], ...saved.entries.map((entry) => ['entry', entry])];
  const places = records.flatMap(([kind, record]) => pathsIn(record).map((path) => ({ kind, record, path })));
  fc.assert(
    fc.property(fc.constantFrom(...places), fc.jsonValue({ maxDepth: 2 }), ({ kind, record, path }, value) => {
      const old = structuredClone(record);
      path.slice(0, -1).reduce((holder, key) => holder[key], old)[path.at(-1)] = value;
      const before = JSON.stringify(old);
      migrate(kind, old, 2);
      expect(JSON.stringify(old)).toBe(before);
    }),
    { numRuns: 1000, seed: 3 },
  );
});

test.each([
  [['Arrows', 'Hit points', 'Health'], 'row1'],
  [['HP'], 'row0'],
  [['Arrows', 'Lifeboats'], null],
])('of the counters %j, health is %s', (names, healthId) => {
  const counters = names.map((name, index) => ({ id: `row${index}`, name, value: 3, max: 5 }));
  expect(migrate('sheet', { ...sheets[0], counters }, 1)).toMatchObject({ healthId, counters });
});

test('old sheets gain no damage, weapons or armour', () => {
  expect(new Set(migrate('sheet', sheets[0], 1).modifiers.map(({ damage }) => damage))).toEqual(new Set([0]));
  const { sheet } = fixtureJson('card-character.json');
  expect(migrate('sheet', sheet, 1)).toMatchObject({ weapons: [], armour: [] });
});
