import { expect, test } from 'vitest';
import { DECKS } from '../../../src/rules/cards/decks';
import { suggestMapping } from '../../../src/table/cards/model/sheet';
import { bin, draft, judge, play, player, sit } from '../sit';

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
  const undo = { type: 'undo', commandId: at.send(intentFor(at)).table.undo.commandId };
  expect(at.ask(undo, player('tobias')).code).toBe('forbidden');
  const { revision, lastEntryId } = at.send(undo).table;
  expect(at.table).toEqual({ ...before, revision, lastEntryId });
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
  const at = inPlay().send(destroy).send(next);
  const before = at.table;
  expect(at.undo().message).toMatch(/moved on/);
  expect(at.table).toBe(before);
});

test('Undo of Redeal is refused once an action that it reopened has been ruled on', () => {
  const at = inPlay().send(REAL_DECK);
  const action = at.open('tobias');
  at.send(play('tobias', 'essence', ['hearts 2'], { action }))
    .send({ type: 'redeal' })
    .send(judge(action, 12));
  expect(at.undo().message).toMatch(/moved on/);
});

test('no undo puts a character with an open action back in the bin', () => {
  const at = sit('dice')
    .send(bin('bram'))
    .send({ ...bin('bram'), value: false })
    .send(judge(draft('bram'), 3));
  expect(at.undo().message).toMatch(/moved on/);
});
