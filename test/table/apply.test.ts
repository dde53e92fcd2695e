import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { DECKS } from '../../src/rules/cards/decks';
import { stepsOf } from '../../src/table/journal/entry-details';
import { sentenceOf } from '../../src/table/journal/entry-text';
import { jsonBytes } from '../../src/table/model/limits';
import { faultIn, RecordsSchema } from '../../src/table/records';
import { ViewSchema } from '../../src/table/view';
import { player, roll, sit } from './sit';
import { wander } from './wander';

const forSeeds = (numRuns, check) => fc.assert(fc.property(fc.noShrink(fc.integer()), check), { numRuns });

test('after any commands, each card is in exactly one place', () => {
  const applied = new Set();
  forSeeds(25, (seed) => {
    wander('cards', seed, 250, ({ table }, { type }) => {
      applied.add(type);
      const placed = [...table.draw, ...table.discard, ...table.hands.flatMap(({ cards }) => cards)];
      const deck = table.realDeck ? [] : DECKS[table.deck].cards.map(({ id }) => id);
      expect(placed.sort().join()).toBe(deck.sort().join());
    });
  });
  expect([...applied]).toEqual(expect.arrayContaining(['changeDeck', 'mark', 'takeBack', 'takeWounds', 'redeal']));
});

test.each(['dice', 'cards'])('whatever is played in the %s game can be read back, sent and told', (game) => {
  forSeeds(25, (seed) => {
    const at = wander(game, seed, 200, ({ table }) =>
      expect(faultIn({ table, sheets: table.roster.map(({ id }) => ({ id, game })), entries: [] })).toBeNull(),
    );
    expect(v.parse(RecordsSchema, JSON.parse(JSON.stringify(at.records)))).toEqual(at.records);
    expect(faultIn(at.records)).toBeNull();
    for (const seat of [{ role: 'gm' }, { role: 'screen' }, player(at.table.roster[0].id)]) {
      expect(v.parse(ViewSchema, at.view(seat))).toEqual(at.view(seat));
      const told = at.log(seat).flatMap((entry) => [sentenceOf(entry), ...stepsOf(entry)]);
      expect(told.join('\n')).not.toMatch(/undefined|null|NaN/);
    }
  });
});

test('a command leaves the table that it was given untouched', () => {
  const at = sit('dice');
  const before = at.table;
  const copy = structuredClone(before);
  at.send(roll('wren', 'swordplay'));
  expect(before).toEqual(copy);
  expect(at.table.revision).toBe(before.revision + 1);
});

test('a usual entry stays at about 1 kB', () => {
  const at = sit('dice').throwing(8, 5, 3, 1, 4, 2, 7).send(roll('wren', 'swordplay'));
  expect(jsonBytes(at.last)).toBeLessThan(1050);
});
