import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tableFor } from '../../../src/table/adventure/adventure';
import { adventureLinks } from '../../../src/table/adventure/links';
import { planImport } from '../../../src/table/adventure/plan';
import { readAdventure } from '../../../src/table/adventure/read';
import { writeAdventure } from '../../../src/table/adventure/write';
import { faultIn } from '../../../src/table/records';
import { adventureTable } from '../../../src/table/setup/adventure-table';
import { seeded } from '../../seeded';
import { jpeg } from '../pictures';
import { RULEBOOKS } from '../rulebooks';
import { player, sit } from '../sit';
import { QUARRY } from './sample';

const titles = (pages) => pages.map(({ title }) => title);
const dice = (text) => readAdventure(`---\ngame: dice\n---\n${text}`);

test('an adventure has a page for each top heading, and its fences are its cast', () => {
  const { title, pages, characters, encounters, problems } = readAdventure(QUARRY);
  expect([title, titles(pages), problems]).toEqual(['The Quarry Bell', ['Introduction', 'The gate', 'The pit'], []]);
  expect(pages[1].text).toContain('```\n# not a heading\n```');
  expect(pages[2].text).toBe('[[Ambush: 2 Rock rats]], or [[Nobody]].\n\nThe bell is cracked.');
  expect(characters.map(({ sheet, npc, group }) => [sheet.name, npc, group])).toEqual([
    ['Foreman Slate', true, 'Quarry'],
    ['Rock rat', true, 'Quarry'],
    ['Pip', false, ''],
  ]);
  expect(encounters).toEqual([
    {
      name: 'Last stand',
      foes: [
        { id: 'read-0', count: 1, hidden: false },
        { id: 'read-1', count: 3, hidden: true },
      ],
    },
  ]);
  const missing = adventureLinks(readAdventure(QUARRY), sit('dice').view()).filter(
    ({ link }) => link.kind === 'missing',
  );
  expect(missing.map(({ written }) => written)).toEqual(['Nobody']);
});

test.each([
  ['---\ngame: chess\n---\n# A', 'game is “chess”'],
  ['---\ndeck: tarot\n---\n# A', 'deck is “tarot”'],
  ['# A', 'does not name its game'],
  ['---\ngame: dice\n---\n', 'no pages'],
  [`---\ngame: dice\n---\n${'# A\n'.repeat(201)}`, '200'],
  [`---\ngame: dice\n---\n# Long\n${'a'.repeat(100_001)}`, 'The page “Long”'],
  ['a'.repeat(10_000_001), '10 MB'],
  ['\n'.repeat(1_000_000), '1,000,000 lines'],
])('a bad file is refused with its cause (%#)', (text, cause) => {
  expect(() => readAdventure(text)).toThrow(cause);
});

test.each([
  ['```npc\nsome words\nmore words\n```', 'npc fence at line 5'],
  ['```encounter\nRaid: 2 Ghosts\n```', 'called “Ghosts”'],
  ['```npc\nGhost\n# B', 'never ends'],
])('what cannot be read is named, and stays in its page (%#)', (text, problem) => {
  expect(dice(`# A\n${text}`)).toMatchObject({ pages: [{ text }], problems: [expect.stringContaining(problem)] });
});

test('only a JPEG in the file itself becomes a picture', () => {
  const { pages, problems } = dice('# A\n![](https://example.test/a.jpg)\n![](data:image/svg+xml,a)');
  expect(pages).toEqual([{ title: 'A', text: '![](https://example.test/a.jpg)', picture: null }]);
  expect(problems).toEqual([expect.stringContaining('picture at line 6')]);
});

test.each([QUARRY, '---\ndeck: fantasy\n---\n# A\n```hero\nIda\nStrength 7\n```'])(
  'a new table is whole (%#)',
  (text) => {
    const adventure = readAdventure(text);
    const records = adventureTable(RULEBOOKS[adventure.setting.game], adventure, seeded(1));
    expect(faultIn(records)).toBeNull();
    expect(titles(records.table.pages)).toEqual(titles(adventure.pages));
    expect(records.sheets).toHaveLength(adventure.characters.length);
  },
);

test('an import is the GM’s, has one Undo, and doubles nothing unless asked', () => {
  const at = sit('dice');
  const random = seeded(2);
  const intent = (text, onClash) => planImport(readAdventure(text, at.table), at.view(), onClash, random).intent;
  const counts = ({ gm, roster } = at.view()) => [gm.pages.length, roster.length, gm.encounters.length];
  expect(at.ask(intent(QUARRY, 'keep'), player('wren')).kind).toBe('forbidden');
  at.send(intent(QUARRY, 'keep')).undo();
  expect(counts()).toEqual([1, 4, 1]);

  const tougher = QUARRY.replace('Health 3', 'Health 9');
  const ratHealth = () => at.sheet(at.view().roster[5].id).counters[0].max;
  at.send(intent(QUARRY, 'keep')).send(intent(tougher, 'keep'));
  expect([counts(), ratHealth()]).toEqual([[4, 7, 2], 3]);
  at.send(intent(tougher, 'replace'));
  expect([counts(), ratHealth()]).toEqual([[4, 7, 2], 9]);
  at.undo();
  expect(ratHealth()).toBe(3);
  at.send(intent(QUARRY, 'copy'));
  expect(counts()).toEqual([7, 10, 3]);
});

const BITS = [
  '# ',
  '#',
  ' #',
  '```',
  '````',
  '~~~',
  'npc',
  'page',
  'encounter',
  '---',
  '\n',
  '\n\n',
  ' ',
  ':',
  ', ',
  '"',
  "'",
  '\\',
  '2 ',
  ' (hidden)',
  '[[A|b]]',
  '<b>',
  'Łucja 李 🎲',
  `![](${jpeg('x')})`,
];
const jumble = (bits, maxLength) => fc.array(fc.constantFrom(...bits), { maxLength }).map((parts) => parts.join(''));
const name = jumble(BITS, 3);
const picture = fc.constantFrom(null, jpeg('a'));
const line = jumble(
  BITS.filter((bit) => !bit.includes('\n')),
  3,
).map((text) => text.trim());
const trimmed = (text) => text.replace(/^\s*\n/, '').trimEnd();

test.each([
  [{ game: 'dice' }, 'Might d8\nSkills: Bite 2 (Might)\nHealth 3'],
  [
    { game: 'cards', deck: 'playing', attributes: ['Brawn', 'Knack', 'Mind', 'Soul'] },
    'Brawn 7, Knack 3, Mind 2, Soul 9',
  ],
  [{ game: 'cards', deck: 'superhero' }, 'Strength 9, Agility 4\nEdge 2'],
  [{ game: 'cards', deck: 'fantasy' }, 'Strength 7, Reason 4\nWeapons: spear +3'],
])('what is written reads back the same: %j', (setting, scores) => {
  const [{ sheet }] = readAdventure(`\`\`\`npc\nRat\n${scores}\n\`\`\``, tableFor(setting)).characters;
  const foes = fc.array(fc.record({ count: fc.integer({ min: 1, max: 9 }), hidden: fc.boolean() }), { maxLength: 3 });
  const drawn = fc.record({
    title: name,
    pages: fc.array(fc.record({ title: line, text: jumble(BITS, 25), picture }), { minLength: 1, maxLength: 4 }),
    npcs: fc.array(fc.record({ name, notes: jumble(BITS, 8), group: name, portrait: picture }), { maxLength: 3 }),
    encounters: fc.array(fc.record({ name, foes }), { maxLength: 2 }),
  });
  const property = fc.property(drawn, ({ title, pages, npcs, encounters }) => {
    const adventure = {
      title,
      setting,
      pages,
      characters: npcs.map(({ name, notes, ...rest }, at) => ({
        ...rest,
        npc: true,
        sheet: { ...sheet, id: `read-${at}`, name, notes },
      })),
      encounters: encounters.map(({ name, foes }) => ({
        name,
        foes: foes.slice(0, npcs.length).map((foe, at) => ({ ...foe, id: `read-${at}` })),
      })),
    };
    const tidy = (each) => ({ ...each, pages: each.pages.map((page) => ({ ...page, text: trimmed(page.text) })) });
    expect(tidy(readAdventure(writeAdventure(adventure)))).toEqual({ ...tidy(adventure), problems: [] });
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});
