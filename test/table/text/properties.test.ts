import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SIDES } from '../../../src/rules/dice/die';
import { fitSpellPoints, POWER_USES } from '../../../src/table/cards/model/sheet';
import { ARTS, SPELL_PARTS } from '../../../src/table/cards/model/spell';
import { MODIFIER_KINDS, MODIFIER_SOURCES } from '../../../src/table/dice/model/sheet';
import { readCharacters, readOneLine } from '../../../src/table/text/read';
import { characterText } from '../../../src/table/text/write';
import { TABLES } from './tables';

const RUNS = { seed: 7, numRuns: 300 };
const WORDS =
  'Name Skills Health Might Mig Ph in Strength Edge none ranged bow Armor Dodge on and A X Note Experience sorcery trump d8 +1d4 7B -2 3 8/10 #1 Łucja 李 🎲 <br> [b]'.split(
    ' ',
  );
const piece = fc.oneof(fc.constantFrom(...WORDS), fc.constantFrom(...' ,;:.|"\\()[]*_-–\n\t\r'));
const jumble = (maxLength) => fc.array(piece, { maxLength }).map((parts) => parts.join(''));
const name = fc.oneof(
  fc.constantFrom(...WORDS),
  fc.array(fc.constantFrom(...WORDS), { maxLength: 3 }).map((words) => words.join(' ')),
  jumble(6),
  fc.string({ unit: 'binary' }),
);
const int = (min, max) => fc.integer({ min, max });
const one = (choices) => fc.constantFrom(...choices);
const prose = fc.oneof(jumble(12), fc.string({ unit: 'binary' }), one(['About gear #1: (a', 'b) c']));
const described = (fields) =>
  fc.record({ ...fields, description: prose.filter(Boolean) }, { requiredKeys: Object.keys(fields) });
const rows = (fields, ids = ['a', 'b', 'c']) =>
  fc
    .array(described({ name, ...fields }), { maxLength: 3 })
    .map((all) => all.map((row, at) => ({ ...row, id: ids[at] })));
const reference = one(['a', 'b', null]);
const common = {
  name,
  concept: name,
  notes: fc.oneof(jumble(30), prose),
  spent: fc.option(int(0, 30), { nil: undefined, freq: 2 }),
  gear: rows({}),
  counters: rows({ value: int(-5, 20), max: int(0, 3) }, ['a', 'sorcery', 'b']),
  healthId: one(['a', 'sorcery', null]),
};

const diceSheet = fc.record({
  ...common,
  game: one(['dice']),
  attributes: rows({ die: one(SIDES) }),
  skills: rows({ rank: int(1, 100), attributeId: reference, defense: fc.boolean() }),
  modifiers: rows({
    source: one(MODIFIER_SOURCES),
    kind: one(MODIFIER_KINDS),
    amount: int(-20, 20),
    die: one(SIDES),
    skillIds: fc.option(fc.subarray(['a', 'b', 'c'])),
    always: fc.boolean(),
    damage: int(-3, 3),
  }).map((all) => all.map((each) => (each.kind === 'static' ? { ...each, amount: Math.abs(each.amount) + 1 } : each))),
});

const cardSheet = ({ attributes }) =>
  fc.record({
    ...common,
    game: one(['cards']),
    attributes: fc.tuple(
      ...attributes.map(({ id, name }) =>
        described({ id: one([id]), name: one([name]), value: int(0, 99), code: one(['', 'A', 'D', 'Z']) }),
      ),
    ),
    handSize: int(1, 12),
    edge: int(0, 10),
    skills: rows({}),
    powers: rows({
      intensity: int(0, 99),
      trumpId: one([null, ...attributes.map(({ id }) => id)]),
      use: one(POWER_USES),
    }),
    spells: rows({ art: one(ARTS), ...Object.fromEntries(SPELL_PARTS.map((part) => [part, int(1, 5)])) }),
    weapons: rows({ damage: int(-200, 200), ranged: fc.boolean(), skillId: reference }),
    armour: rows({ protection: int(-200, 200) }),
  });

/** Ids are made afresh, so rows are compared by their places. */
function withoutIds(sheet) {
  const place = (list, id) => sheet[list].findIndex((row) => row.id === id);
  const plain = JSON.stringify(sheet, (key, value) => {
    if (key === 'id') return ARTS.includes(value) ? value : undefined;
    if (key === 'skillIds') return value?.map((id) => place('skills', id)).filter((at) => at >= 0) ?? null;
    const list = { healthId: 'counters', attributeId: 'attributes', skillId: 'skills' }[key];
    return list ? place(list, value) : value;
  });
  return JSON.parse(plain);
}

const renamed = fc.tuple(name, name, name, name).map((names) => ({
  ...TABLES.playing,
  attributes: TABLES.playing.attributes.map((each, at) => ({ ...each, name: names[at] })),
}));

test.each([
  ['dice', fc.constant(TABLES.dice), () => diceSheet],
  ['Superhero', fc.constant(TABLES.superhero), cardSheet],
  ['Fantasy', fc.constant(TABLES.fantasy), (table) => cardSheet(table).map(fitSpellPoints)],
  ['renamed attributes', renamed, cardSheet],
])('copied text reads back the same: %s', (_, tables, sheetAt) => {
  const cases = tables.chain((table) =>
    fc.tuple(fc.constant(table), fc.array(sheetAt(table), { minLength: 1, maxLength: 2 })),
  );
  fc.assert(
    fc.property(cases, ([table, sheets]) => {
      const text = sheets.map((sheet) => characterText(table, sheet)).join('\n\n');
      const { characters, refusal } = readCharacters(table, text);
      expect(refusal, text).toBeUndefined();
      expect(
        characters.map(({ sheet }) => withoutIds(sheet)),
        text,
      ).toEqual(sheets.map(withoutIds));
    }),
    { ...RUNS, endOnFailure: true },
  );
});

test.each(Object.keys(TABLES))('any text is read or refused, and a stray word is never lost: %s', (game) => {
  fc.assert(
    fc.property(jumble(40), jumble(40), (before, after) => {
      const text = `${before} zebra ${after}`;
      for (const read of [readCharacters, readOneLine]) {
        const result = read(TABLES[game], text);
        if (result.refusal) expect(result.refusal.kind).toMatch(/^(local|invalid)$/);
        else expect(JSON.stringify(result), JSON.stringify(text)).toContain('zebra');
      }
    }),
    { ...RUNS, numRuns: 1000 },
  );
});

test('a typed About line describes its row, and one that names no row stays in the notes', () => {
  const text = 'Ada\nMight d8\nGear: Rope\nAbout gear rope: Silk, 20 m.\nAbout skill Flying: Not yet.';
  const [{ sheet, unread }] = readCharacters(TABLES.dice, text).characters;
  expect(sheet.gear).toMatchObject([{ name: 'Rope', description: 'Silk, 20 m.' }]);
  expect([sheet.notes, unread]).toEqual(['About skill Flying: Not yet.', []]);
});
