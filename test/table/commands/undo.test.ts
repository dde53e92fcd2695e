import { expect, test } from 'vitest';
import { DECKS } from '../../../src/rules/cards/decks';
import { suggestMapping } from '../../../src/table/cards/model/sheet';
import { starterSheet } from '../../../src/table/sheet';
import { fighting } from '../fight';
import { bin, draft, edit, judge, play, player, roll, sit, undoable } from '../sit';

const REAL_DECK = { type: 'setRealDeck', realDeck: true };
const inPlay = () =>
  sit('cards')
    .stack('isolde', ['hearts 6'])
    .send(play('isolde', 'essence', ['hearts 6']))
    .send(judge(draft('tobias'), 8));

test.each([
  ['Redeal', () => ({ type: 'redeal' })],
  ['Real deck', () => REAL_DECK],
  ['Cancel', (at) => ({ type: 'cancel', actionId: at.open('tobias').id })],
  ['Delete', () => bin('tobias')],
])('Undo of %s puts back every card and action, once, for the GM alone', (_, intentFor) => {
  const at = inPlay();
  const before = at.table;
  const undo = at.send(intentFor(at)).undoLater();
  expect(at.ask(undo, player('isolde')).message).toMatch(/moved on/);
  expect(undoable(at.send(undo).table)).toEqual(undoable(before));
  expect(at.log().filter(({ struck }) => !struck)).toMatchObject([{ kind: 'play' }]);
  expect(at.ask(undo).message).toMatch(/moved on/);
});

test.each([
  ['Redeal', 'a card is drawn', { type: 'redeal' }, { type: 'readAura', actionId: 'aura', card: null }],
  ['Real deck', 'a real play waits for its flip', REAL_DECK, play('tobias', 'essence', ['hearts 2'])],
  [
    'Real deck',
    'the deck is changed',
    REAL_DECK,
    {
      type: 'changeDeck',
      deck: 'fantasy',
      mapping: suggestMapping(DECKS.playing.attributes, DECKS.fantasy.attributes),
    },
  ],
])('Undo of %s is refused once %s', (_, __, destroy, next) => {
  const at = inPlay().send(destroy);
  const undo = at.undoLater();
  const before = at.send(next).table;
  expect(at.ask(undo).message).toMatch(/moved on/);
  expect(at.table).toBe(before);
});

test('Undo of Redeal keeps a later ruling on an action that it reopened', () => {
  const at = inPlay().send(REAL_DECK);
  const action = at.open('tobias');
  const undo = at
    .send(play('tobias', 'essence', ['hearts 2'], { action }))
    .send({ type: 'redeal' })
    .undoLater();
  at.send(judge(action, 12)).send(undo);
  expect(at.table.actions).toMatchObject([{ difficulty: 12, entering: { turned: [] } }]);
});

test('no undo leaves a character in the bin with an open action', () => {
  const at = sit('dice').send(bin('bram')).send(bin('bram', false));
  const undo = at.undoLater();
  expect(at.send(judge(draft('bram'), 3)).send(undo).table.actions).toEqual([]);
});

test('Undo names its step, goes several steps back, and passes over a result', () => {
  const at = sit('dice').send(bin('troll')).send({ type: 'renameTable', name: 'Moor' }).send(roll('wren', 'notice'));
  const names = [1, 2].map(() => [at.view().undo.name, at.undo()][0]);
  expect(names).toEqual([
    { type: 'renameTable', subject: '', detail: '' },
    { type: 'mark', subject: 'Bridge Troll', detail: 'deleted' },
  ]);
  expect([at.view().undo, at.last.struck]).toEqual([null, false]);
});

test('a player undoes their own edits, a run of typing at once, unless the GM has changed the same field', () => {
  const [at, wren] = [sit('dice'), player('wren')];
  const before = at.sheet('wren');
  for (const concept of ['S', 'Sp', 'Spy']) at.send(edit('wren', 'concept', concept), wren);
  expect([at.view().undo, at.view(player('bram')).undo]).toEqual([null, null]);
  expect([at.undo(wren), at.sheet('wren'), at.view(wren).undo]).toEqual([undefined, before, null]);
  at.send(edit('wren', 'concept', 'Spy'), wren).send(edit('wren', 'concept', 'Cook'));
  expect(at.view(wren).undo).toBeNull();
});

test.each(['dice', 'cards'])('Undo of a paste in the %s game puts its characters in the bin', (game) => {
  const at = sit(game);
  at.send({ type: 'addCharacters', sheets: ['ana', 'bo'].map((id) => starterSheet(at.table, id, id)), npc: false });
  expect(at.undo() ?? at.view().gm.bin.map(({ id }) => id)).toEqual(['ana', 'bo']);
});

test('a change of deck is undone, with the sheets and the hands', () => {
  const at = sit('cards');
  const before = structuredClone({ table: undoable(at.table), sheets: at.records.sheets });
  at.send({
    type: 'changeDeck',
    deck: 'fantasy',
    mapping: suggestMapping(at.table.attributes, DECKS.fantasy.attributes),
  });
  expect(at.undo() ?? { table: undoable(at.table), sheets: at.records.sheets }).toEqual(before);
});

test('no Undo restores the order of the deck', () => {
  const at = sit('cards');
  const { draw } = at.table;
  at.send({ type: 'redeal' }).undo();
  expect(at.table.draw.toSorted()).toEqual(draw.toSorted());
  expect(at.table.draw).not.toEqual(draw);
});

test('what an Undo itself ends is not offered for Undo', () => {
  const at = sit('dice').send(bin('bram')).send(bin('bram', false));
  const undo = at.undoLater();
  expect(
    at
      .send(judge(draft('bram'), 3))
      .send(undo)
      .view().undo.name,
  ).toMatchObject({ detail: 'deleted' });
});

test('an action that comes back after its fight has ended is not offered an Undo that would be refused', () => {
  const at = fighting(sit('dice'));
  const action = draft('bram');
  at.send({
    type: 'callTest',
    actions: [action],
    words: '',
    difficulty: 3,
    skill: '',
    attribute: '',
    kind: 'standard',
  });
  const undo = at.send({ type: 'cancel', actionId: action.id }).undoLater();
  at.send({ type: 'endFight', fightId: 'fight' }).send(undo);
  expect(at.view().undo.name.type).toBe('endFight');
  expect(at.undo() ?? at.view().undo.name.type).toBe('startFight');
});
