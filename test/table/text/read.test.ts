import { expect, test } from 'vitest';
import { readCharacters, readOneLine } from '../../../src/table/text/read';
import { characterText } from '../../../src/table/text/write';
import { bandits, blocks, read, TABLES } from './tables';
import { refusalText } from '../../../src/table/model/refusal';

const GALE = `Captain Gale
Strength 9C, Agility 7B, Intellect 5D, Willpower 8C
Edge 2, Hand size 4
Skills: Boxing, Piloting
Powers: Air Control 12 (Willpower), Body Armor 3 (armour), Flight 6 (no trump)
Counters: Health 25/25, Experience 0`;

const POWERS = 'Air Control 12 (Willpower); Body Armor +3; Flight 6';
test.each([
  `Captain Gale\nStrength 9C, Agility 7B, Intellect 5D, Willpower 8C\nEdge 2, Hand Size 4 (25)\nSkills: Boxing, Piloting\nPowers: ${POWERS}`,
  `Captain Gale\r\nEdge: 2\r\nHAND SIZE: 4 (25)\r\nwil 8c int 5d agi 7b str 9c\r\nPOWERS - ${POWERS}\r\nskills: Boxing,\r\nPiloting.`,
  `## Captain Gale\n\n**Strength:** 9C | **Agility:** 7B | **Intellect:** 5D | **Willpower:** 8C\n\n*Edge* 2 · Health 25\n\n### Skills\n\n- Boxing\n- Piloting\n\n### Powers\n* Air Control 12 (W)\n* Body Armor +3\n* Flight: 6`,
  `[quote][b]Captain Gale[/b]\n[b]Str[/b] – 9C / Agl – 7B / Int – 5D / Will – 8C\nEdge/Hand size: 2/4 (25)\n[i]Skills:[/i] Boxing; Piloting\nPowers: ${POWERS}[/quote]`,
  `Name: Captain Gale\n| Str | Agi | Int | Wil |\n|---|---|---|---|\n| 9C | 7B | 5D | 8C |\nEdge 2, HP 25\nSkills:\nBoxing\nPiloting\nPowers: ${POWERS}`,
  `> Captain Gale (Edge 2, health 25): Str. 9 C, Agility-7B, 5D Intellect, Willpower=8(C). Skills: Boxing, Piloting. Powers: ${POWERS}.`,
  `Captain Gale<br>Strength\n9C\nAgility\n7B\nIntellect\t5D\nWillpower ８C\nEdge 2 Health 25 Skills: Boxing, Piloting\nPowers: ${POWERS}`,
  `Name;Str;Agi;Int;Wil;Edge;Hand size;Skills;Powers\nCaptain Gale;9C;7B;5D;8C;2,0;4 (25);Boxing, Piloting;"${POWERS}"`,
])('one superhero, however written: %j', (text) => {
  expect(blocks('superhero', text)).toEqual([GALE]);
});

test('Fantasy NPCs have four scores, spell points and unnamed arms', () => {
  const text = `Reed imps: Co 5, Ph 4, In 3, Es 2, Dmg +3, Def -1.

Aunt Wick. Human elder, sly. Co 4, Ph 3, In 9 (81), Es 8 (64),
Dmg +2 (dagger), Def 0 (common clothes), also sorcery (fire, omens).

Fen wyrm
Coordination: 8
Physique: 36
Intellect: 7
Essence: 9
Damage: +14
Defense: −10`;
  const [imps, aunt, wyrm] = read('fantasy', text);
  expect(imps.sheet.attributes.map(({ value }) => value)).toEqual([5, 5, 4, 4, 3, 3, 2, 2]);
  expect(imps).toMatchObject({ remarks: [], unread: [], sheet: { name: 'Reed imps', weapons: [{ damage: 3 }] } });
  expect(aunt.unread).toEqual(['Human elder, sly.', 'also sorcery (fire, omens).']);
  expect(aunt.sheet).toMatchObject({
    name: 'Aunt Wick',
    notes: aunt.unread.join('\n'),
    counters: [{ id: 'sorcery', max: 81 }, { id: 'mysticism', value: 64 }, { name: 'Experience' }],
    weapons: [{ name: 'dagger', damage: 2 }],
    armour: [{ name: 'common clothes', protection: 0 }],
  });
  expect(wyrm.sheet).toMatchObject({ name: 'Fen wyrm', weapons: [{ damage: 14 }], armour: [{ protection: -10 }] });
  expect(wyrm.sheet.attributes[2].value).toBe(36);
});

const HARL = `Harl Denning (Adventurer, hand 4)
Ag 7B  Dx 8A  En 5C  St 6B
Re 6D  Pe 7B  Sp 4X  Pr 5C
Weapons: short sword +4, longbow +6
Armour: leather -2`;

test('a Fantasy hero keeps codes, hand and arms', () => {
  expect(blocks('fantasy', HARL)).toEqual([
    `Harl Denning
Agility 7B, Dexterity 8A, Endurance 5C, Strength 6B, Reason 6D, Perception 7B, Spirit 4X, Presence 5C
Edge 0, Hand size 4
Weapons: short sword +4, longbow +6 (ranged)
Armour: leather -2
Counters: Experience 0
Note: Adventurer`,
  ]);
});

test('another deck’s scores are mapped aloud, and those left over are kept', () => {
  const [{ sheet, remarks, unread }] = read('playing', HARL);
  expect(sheet.attributes.map(({ value }) => value)).toEqual([6, 7, 6, 4]);
  expect(remarks[0]).toContain('Physique from Strength');
  expect(unread).toEqual(['Adventurer', 'Dx 8A', 'En 5C', 'Pe 7B', 'Pr 5C']);
});

test('a dice block has skills, a weapon, armour and health', () => {
  expect(blocks('dice', bandits(2))[1]).toBe(`Name: "Bandit 2"
Attributes: Might d8, Agility d6, Wits d6, Presence d4
Skills: Spear 3 (Might), Dodge 2 (Agility, defense), Notice 1 (Wits)
Modifiers: Spear +1d8 on Spear (weapon), Hide jerkin +1d4 on Dodge (armour)
Counters: Health 8/8, Experience 0`);
});

test.each([
  ['playing', 'Ann\nPh 5 Co 6\nBob\nPh 7 Co 3', ['Ann', 'Bob']],
  ['playing', 'Ann: Ph 5, Co 6\nBob: Ph 7\nDr. Vex Ph 3', ['Ann', 'Bob', 'Dr. Vex']],
  [
    'playing',
    '# Foes\n\n## Ann\nA tall woman who was born in 1984.\n\nPh 5\nWhen enraged, Ph 9.\n\nShe hates the rain and all who love it.\n\n## Bob, the Bold\nEdge 1\nCo 3',
    ['Ann', 'Bob, the Bold'],
  ],
  ['playing', 'Ann\nHuman female. Ph 5, Co 6\nCalling: Guard\n\nGuard 2 (elite)\nPh 7', ['Ann', 'Guard 2 (elite)']],
  ['dice', 'Bandit d8 Spear 3\nWolf d6 Bite 2', ['Bandit', 'Wolf']],
  ['dice', 'Ann\nGrit d8\nLuck d6\n\nBob\nGrit d4, Luck d4', ['Ann', 'Bob']],
  ['dice', bandits(3).replaceAll('\n\n', '\n'), ['Bandit 1', 'Bandit 2', 'Bandit 3']],
])('characters are told apart: %s %j', (game, text, names) => {
  expect(read(game, text).map(({ sheet }) => sheet.name)).toEqual(names);
});

const ROWS = [
  ['Name', 'Might', 'Agility', 'Wits', 'Presence', 'Fighting', 'Dodge', 'Health'],
  ['Gate guard', 'd8', 'd6', 'd6', 'd6', '3', '2', '10'],
  ['Wolf', '6', '10', '4', '4', '2', '3', '6'],
];
const joined = (separator, rows = ROWS) => rows.map((cells) => cells.join(separator)).join('\n');
test.each([
  joined('\t'),
  joined(', '),
  joined('   '),
  `\ufeffsep=;\nFoes;;;\n;;;\n${joined(';').replaceAll('\n', '\r\n;;;\r\n')}\nTotal;;;;;5;5;16`,
  `| ${joined(
    ' | ',
    ROWS.toSpliced(
      1,
      0,
      ROWS[0].map(() => '---'),
    ),
  ).replaceAll('\n', ' |\n| ')} |`,
  joined(
    ',',
    ROWS[0].map((_, at) => ROWS.map((cells) => cells[at])),
  ),
])('a spreadsheet, however saved: %j', (text) => {
  const [guard, wolf, ...more] = blocks('dice', text);
  expect([guard.split('\n')[0], more]).toEqual(['Gate guard', []]);
  expect(wolf).toBe(`Wolf
Attributes: Might d6, Agility d10, Wits d4, Presence d4
Skills: Fighting 2 (Might), Dodge 3 (Agility, defense)
Counters: Health 6/6, Experience 0`);
});

test('a spreadsheet’s title is named, and an unknown column goes to the notes', () => {
  expect(readCharacters(TABLES.playing, 'Foes,,\nName,Ph,Home\nAnn,7,"Fen, east"')).toMatchObject({
    skipped: ['Foes'],
    characters: [{ unread: ['Home: Fen, east'], remarks: [expect.stringContaining('Coordination 5')] }],
  });
});

test.each(
  [
    ['playing', 'Ann\nPh 5\nPh 7', 'Line 3: “Ph 7” follows “Ph 5”'],
    ['playing', 'Ann\nPh 100', 'from 0 to 99'],
    ['playing', 'Ann\nAgility d8', 'plays the card game'],
    ['playing', 'Ph,Co\n5,6\n7,8', 'no column is called Name'],
    ['dice', 'Might,Wits,Notes\nd8,d6,Tall and slow\n6,4,Quick', 'no column is called Name'],
    ['playing', 'a,'.repeat(3000), 'more than 2000 parts'],
    ['playing', 'Name,Ph,Physique\nAnn,5,6', 'Two columns'],
    ['playing', 'Name,Ph\nAnn, the Bold,5', 'Row 2 has more cells'],
    ['playing', 'Name,Ph\n"Ann,5\nBob,6', 'not closed'],
    ['playing', 'Dear all,\n\nsee you on Friday', 'No score'],
    ['playing', 'Ren\ufffde Ph 5', 'encoding'],
    ['dice', 'Ann\nMight d20', 'must be one of d2'],
    ['dice', 'Imps: Co 5, Ph 4, In 4, Es 4', 'card game'],
    ['dice', bandits(501), 'more than 500'],
    ['dice', 'é'.repeat(1_000_001), '2 MB'],
  ].map(([game, text, cause]) => ({ game, text, cause })),
)('a refusal names its cause: $cause', ({ game, text, cause }) => {
  expect(refusalText(readCharacters(TABLES[game], text).refusal)).toContain(cause);
});

test.each([
  [
    'dice',
    'Bandit d8 Spear 3 Health 6',
    /^Bandit\n.*Might d8, Agility d8.*\nSkills: Spear 3 .*Dodge 2.*\nCounters: Health 6\/6/,
  ],
  ['dice', 'Old bandit Spear 3', /^Old bandit\n.*Might d6.*\nSkills: Spear 3/],
  ['dice', 'Guard 2', /^Name: "Guard 2"\n.*\nSkills: Fighting 2/],
  ['playing', 'Thug Ph 6 Co 4', /^Thug\nPhysique 6, Coordination 4, Intellect 4.*\n.*\nCounters: none$/],
  ['fantasy', 'thug ph 6 dmg +2', /^thug\n.*Endurance 6, Strength 6[^]*"Attack" \+2/],
  ['superhero', 'Shield', /^Name: "Shield"\nStrength 4/],
])('one line makes an NPC: %s %s', (game, line, block) => {
  const { sheet, unread } = readOneLine(TABLES[game], line);
  expect(characterText(TABLES[game], sheet)).toMatch(block);
  expect(unread).toEqual([]);
});

test('a cell may group its thousands; one that could be a fraction is pointed out', () => {
  const [ann, bob] = read('dice', 'Name;Might;Health\nAnn;d8;1 200\nBob;d8;1.200');
  expect(ann.sheet.counters[0].max).toBe(1200);
  expect(bob.unread).toEqual(['Health: 1.200']);
});

test('a line fills in from a template, even one that was made from a pasted sheet', () => {
  const [{ sheet }] = read('dice', 'Ann\nGrit d8, Luck d4\nSkills: Ride 2 (Grit)\nCounters: Fate 3');
  const table = { ...TABLES.dice, template: sheet };
  expect(characterText(table, readOneLine(table, 'Bob Luck d10 Spear 3 Health 6').sheet)).toContain(
    'Grit d6, Luck d10\nSkills: Spear 3 (no attribute), Ride 2 (Grit)\nCounters: Health 6/6, Fate 3',
  );
});

const HEAD = { dice: 'Ann\nMight d8\n', superhero: 'Ann\nAgility 5\n' };
test.each([
  ['dice', 'Buckler +1d6, Jerkin +1d4', { modifiers: [{ source: 'armour' }, { source: 'armour' }] }],
  ['dice', 'Sword +1d8, Short sword +1d6', { modifiers: [{ always: true }, { always: false }] }],
  ['dice', 'Gear: rope, Sabre +2d6', { gear: [{ name: 'rope' }], modifiers: [{ name: 'Sabre', source: 'weapon' }] }],
  [
    'superhero',
    'Claws +4, Regeneration 6',
    { weapons: [{ name: 'Claws', damage: 4 }], powers: [{ name: 'Regeneration', intensity: 6 }] },
  ],
  [
    'superhero',
    'Equipment: Talons +3, Body Armor +2',
    { weapons: [{ name: 'Talons', damage: 3 }], armour: [{ name: 'Body Armor', protection: 2 }], gear: [] },
  ],
  [
    'superhero',
    'Equipment:\nSpark Gun 11\nRope',
    { powers: [{ name: 'Spark Gun', intensity: 11 }], gear: [{ name: 'Rope' }] },
  ],
  [
    'superhero',
    'Strength: 16B (Brawling, Wrestling)',
    { attributes: [{ value: 16, code: 'B' }, {}, {}, {}], skills: [{ name: 'Brawling' }, { name: 'Wrestling' }] },
  ],
  ['superhero', 'Hand Size/Health: 4/25', { handSize: 4, counters: [{ name: 'Health', max: 25 }, {}] }],
  [
    'superhero',
    'Powers:\nKeen Ears (7)\nTrump Suit: Willpower\nGlide (4)\nTrump Suit: Agility',
    { powers: [{ name: 'Keen Ears', intensity: 7, trumpId: 'willpower' }, { trumpId: 'agility' }] },
  ],
  [
    'superhero',
    'Keen Ears (7)\nTrump Suit: Willpower',
    { powers: [{ name: 'Keen Ears', intensity: 7, trumpId: 'willpower' }] },
  ],
  [
    'superhero',
    'Powers: Flight 6\nStunts: Dive, Hover\nBlast 8\nLimit: Only by day\nForce Wall +3',
    {
      powers: [{ name: 'Flight' }, { name: 'Blast' }, { name: 'Force Wall' }],
      notes: 'Stunts: Dive, Hover\nLimit: Only by day',
    },
  ],
  ['superhero', 'Armor Piercing Claws +5', { weapons: [{ name: 'Armor Piercing Claws', damage: 5 }], armour: [] }],
  ['superhero', 'Powers: Armor Piercing Claws +5', { powers: [{ use: 'action' }] }],
  [
    'superhero',
    'Calling: Protector\nHindrances: Proud, Unlucky',
    { notes: 'Calling: Protector\nHindrances: Proud, Unlucky' },
  ],
])('what players write is understood: %s %j', (game, text, sheet) => {
  expect(read(game, HEAD[game] + text)).toMatchObject([{ sheet, unread: [] }]);
});

test('a number that has no effect is pointed out', () => {
  const [{ sheet, remarks, unread }] = read('superhero', 'Ann\nAgility 5, Age 24\nGear: Torches 3, Rope 20 ft');
  expect(sheet).toMatchObject({ powers: [], gear: [{ name: 'Torches 3' }, { name: 'Rope 20 ft' }] });
  expect(remarks).toContain('Torches 3 is gear, so its number has no effect.');
  expect(unread).toEqual(['Age 24']);
});

test.each([
  [
    'superhero',
    'Thug Strength 6',
    { edge: 0, counters: [] },
    /Health is 10.*minion: Agility 4, Intellect 4, Willpower 4, Edge 0\./,
  ],
  [
    'dice',
    'Thug Might d8',
    { counters: [{ name: 'Health', value: 4, max: 4 }] },
    /minion: Agility d6.*Health 4, Fighting 2, Dodge 2/,
  ],
])('an NPC is filled in as a minion, aloud, whether typed or pasted: %s', (game, line, sheet, said) => {
  const typed = readOneLine(TABLES[game], line);
  expect(typed.sheet).toMatchObject({ ...sheet, gear: [] });
  expect(typed.remarks.join(' ')).toMatch(said);
  expect(readCharacters(TABLES[game], line, true).characters).toEqual([typed]);
});
