import { expect, test } from 'vitest';
import { sentenceOf } from '../../../src/table/journal/entry-text';
import { player, sit } from '../sit';

const give = (fromId, toId, name, amount) => ({
  type: 'give',
  fromId,
  toId,
  gift: amount ? { kind: 'counter', name, amount } : { kind: 'gear', name },
});
const gearOf = (at, id) => at.sheet(id).gear.map(({ name }) => name);
const coinsOf = (at, id) => at.sheet(id).counters.find(({ name }) => name === 'Coins')?.value;

test('gear moves from one sheet to another, with a log line, and the giver can undo it', () => {
  const at = sit('dice').send(give('wren', 'bram', 'Rope and grapnel'), player('wren'));
  expect([gearOf(at, 'wren'), gearOf(at, 'bram')]).toEqual([
    ['Sealed letter, never opened'],
    ['Travelling pack', 'Rope and grapnel'],
  ]);
  expect(sentenceOf(at.last)).toBe('Wren Ashdown: Gives Bram Hollis Rope and grapnel.');
  expect(at.undo(player('wren'))).toBeUndefined();
  expect([gearOf(at, 'wren').length, gearOf(at, 'bram').length]).toEqual([2, 1]);
});

test('an amount makes its counter, adds to it, and cannot be more than the giver has', () => {
  const at = sit('cards')
    .send(give(null, 'isolde', 'Coins', 10))
    .send(give('isolde', 'tobias', 'Coins', 4));
  expect([coinsOf(at, 'isolde'), coinsOf(at, 'tobias')]).toEqual([6, 4]);
  expect(at.ask(give('isolde', 'tobias', 'Coins', 7)).kind).toBe('nothingToGive');
});

test('nothing is lost past a maximum, and a player cannot tell an NPC from nobody', () => {
  const at = sit('dice');
  expect(at.ask(give(null, 'wren', 'Health', 1)).message).toBe(
    'That would take Wren Ashdown’s Health past its maximum.',
  );
  const to = (id) => at.ask(give('wren', id, 'Rope and grapnel'), player('wren'));
  expect(to('troll')).toEqual(to('nobody'));
  expect(to('troll').kind).toBe('characterGone');
});
