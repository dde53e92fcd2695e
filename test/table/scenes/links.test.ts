import { expect, test } from 'vitest';
import { patchBetween } from '../../../src/table/model/text-patch';
import { withCurrentNames } from '../../../src/table/scenes/current-names';
import { cluesIn, pageForPlayers, piecesOf, plainWords, withTick } from '../../../src/table/scenes/markdown';
import { namesAt } from '../../../src/table/scenes/names';
import { pageSearch } from '../../../src/table/scenes/page-search';
import { resolveLink } from '../../../src/table/scenes/resolve';
import { suggestionsFor } from '../../../src/table/scenes/suggestions';
import { edit, sit } from '../sit';

const OTHER_PAGE = '[[The tide 1/6, hidden]] [[Ambush: 2 Goblins, Bridge Troll]] `[[In code 0/4]]`';
const TIDE = { id: null, name: 'The tide', filled: 1, size: 6, hidden: true };
const AMBUSH = [
  { id: 'goblin', count: 2, hidden: false },
  { id: 'troll', count: 1, hidden: false },
];

function table(game = 'dice') {
  const at = sit(game);
  for (const [pageId, title] of [
    ['room', 'Room 3'],
    ['act', 'Act 2: The loft'],
  ])
    at.send({ type: 'addPage', pageId }).send({
      type: 'editPage',
      pageId,
      field: 'title',
      patch: patchBetween('', title),
    });
  return at;
}
const names = (at = table()) => namesAt(at.view(), [OTHER_PAGE]);
const dice = (skill, attribute, difficulty, more) => ({
  kind: 'test',
  test: { skill, attribute, difficulty, ...more },
});

test.each([
  ['bridge troll|the keeper', { kind: 'character', id: 'troll' }],
  ['Room 3', { kind: 'page', id: 'room' }],
  ['Act 2: The loft', { kind: 'page', id: 'act' }],
  ['The tide', { kind: 'clock', clock: TIDE }],
  ['Escape 0/4', { kind: 'clock', clock: { id: null, name: 'Escape', size: 4, hidden: false } }],
  ['Ambush', { kind: 'encounter', foes: AMBUSH }],
  ['Two lots: 1 Goblin, 2 Goblins', { kind: 'encounter', name: 'Two lots', foes: [{ id: 'goblin', count: 3 }] }],
  ['Notice 3', dice('Notice', '', 3)],
  ['wits 2', dice('', 'Wits', 2)],
  ['Notice (Might) 3', dice('Notice', 'Might', 3)],
  ['Notice 3 (Might)', dice('Notice', 'Might', 3)],
  ['Lore (rivers) 2', dice('Lore (rivers)', '', 2)],
  ['Notice 2, excellency', dice('Notice', '', 2, { kind: 'excellency' })],
  ['Stealth against Goblin', dice('Stealth', '', null, { opponentId: 'goblin' })],
  [
    'Notice 3, success: Away 0/4, failure: The tide',
    dice('Notice', '', 3, { success: { name: 'Away' }, failure: TIDE }),
  ],
])('with dice, [[%s]] is found', (inside, link) => {
  expect(resolveLink(names(), inside)).toMatchObject(link);
});

test.each([
  ['Nobody', /called “Nobody”/],
  ['In code', /called “In code”/],
  ['Long 0/25', /2 to 24 segments/],
  ['Over 5/4', /cannot have 5 filled/],
  ['Raid: 3 Orcs', /No NPC is called “Orcs”/],
  ['Horde: 101 Goblins', /1 to 100 foes/],
  ['Notice 0', /from 1 to 200/],
  ['Notice 2, success: Nothing', /No clock is called “Nothing”/],
  ['Notice against Wren Ashdown', /No NPC is called/],
])('[[%s]] says why it finds nothing', (inside, reason) => {
  expect(resolveLink(names(), inside).reason).toMatch(reason);
});

test('with cards, a test is a level and an attribute', () => {
  const found = names(table('cards'));
  const [npc] = found.npcs;
  const attributeId = found.attributes.find(({ name }) => name === 'Intellect').id;
  const testOf = (inside) => resolveLink(found, inside).test;
  expect(testOf('Challenging Intellect')).toEqual({ difficulty: 12, attributeId });
  expect(testOf('Intellect 13')).toEqual({ difficulty: 13, attributeId });
  expect(testOf(`easy intellect against ${npc.name}`)).toEqual({ difficulty: 4, attributeId, opponentId: npc.id });
  expect([testOf('Easy Street'), testOf('Notice 3')]).toEqual([undefined, undefined]);
});

test('links survive a rename, and are rewritten to the new names', () => {
  const at = table().send({ type: 'addClock', clock: { ...TIDE, id: 'tide' } });
  at.send(edit('goblin', 'name', 'Imp')).send({ type: 'changeClock', clockId: 'tide', changes: { name: 'Flood' } });
  expect(resolveLink(names(at), 'The tide')).toMatchObject({ clock: { id: 'tide' } });
  const text =
    '[[Goblin|it]] [[Raid: 3 Goblins]] [[The tide 1/6, hidden]] [[Notice 2 against Goblin, failure: The tide]] `[[Goblin]]` [[room 3]]';
  expect(withCurrentNames(text, at.view())).toBe(
    '[[Imp|it]] [[Raid: 3 Imp]] [[Flood 1/6, hidden]] [[Notice 2 against Imp, failure: Flood]] `[[Goblin]]` [[room 3]]',
  );
});

test('a link keeps its former name if the new one cannot be written, and a current name wins over a former one', () => {
  const at = table().send(edit('goblin', 'name', 'A|B'));
  expect(withCurrentNames('[[Goblin]]', at.view())).toBe('[[Goblin]]');
  expect(resolveLink(names(at), 'Goblin').id).toBe('goblin');
  expect(resolveLink(names(at.send(edit('troll', 'name', 'Goblin'))), 'Goblin').id).toBe('troll');
});

test('players read a link as its words, without its clocks or its foes', () => {
  const text = '> *Run* from [[Bridge Troll|it]]:\n> [[Notice 2, failure: The tide]], or [[Trap: 2 Goblins]] <b>';
  expect(plainWords(names(), piecesOf(text)[0])).toBe('Run from it:\nNotice 2, or Trap <b>');
  expect(pageForPlayers(names(), text)).toBe('> *Run* from it:\n> Notice 2, or Trap <b>');
  expect(plainWords(names(), cluesIn(piecesOf('- [ ] A **key**\n  - It is false'))[0])).toBe('A key');
});

test('a tick changes only its own clue, whatever looks like one in code', () => {
  const text = '```\n- [ ] code\n```\r\n\r\n- [ ] one\r\n  - [x] two\r\n\r\n> 1. [ ] three';
  expect([withTick(text, 0, true), withTick(text, 1, false), withTick(text, 2, true), withTick(text, 1, true)]).toEqual(
    [
      text.replace('[ ] one', '[x] one'),
      text.replace('[x] two', '[ ] two'),
      text.replace('[ ] three', '[x] three'),
      text,
    ],
  );
});

test('a page nested beyond reason is still read', () => {
  const text = `${'>'.repeat(20_000)} deep`;
  expect(
    piecesOf(text)
      .map(({ raw }) => raw)
      .join(''),
  ).toBe(text);
});

test.each([
  ['tro', ['Trouble at the toll', 'Bridge Troll']],
  ['stea 4', ['Stealth 4']],
  ['Notice 2, failure: t', ['Notice 2, failure: The tide']],
  ['Raid: 3 go', ['Raid: 3 Goblin']],
  ['Stealth against br', ['Stealth against Bridge Troll']],
])('“[[%s” suggests %j', (typed, insides) => {
  expect(suggestionsFor(names(), ['Stealth'], typed).map(({ inside }) => inside)).toEqual(insides);
});

test('a search finds pages by title and text, on any keyboard, and quotes the line', () => {
  const search = pageSearch(table().table.pages, new Map([['room', 'Dust.\n- [ ] Łucja has the *key*.']]));
  expect(search('lucja ROOM').map(({ page, excerpt }) => [page.id, excerpt])).toEqual([['room', 'Łucja has the key.']]);
  expect(search('lucja loft')).toEqual([]);
});
