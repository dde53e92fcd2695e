import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resolveAction } from '../../src/rules/cards/action';
import { DECKS } from '../../src/rules/cards/decks';
import { strongestPlays } from '../../src/rules/cards/hand';
import { actionOdds } from '../../src/rules/cards/odds';
import actions from '../fixtures/vectors/card-actions.json';
import odds from '../fixtures/vectors/card-odds.json';

function card(text, index) {
  const [suit, value, aura] = text.split(' ');
  return { id: `${text} ${index}`, suit, value: Number(value), aura };
}
const inputs = ({ action, piles }) => [
  { ...action, played: action.played.map(card) },
  { draw: piles.draw.map(card), discard: piles.discard.map(card) },
];
const keepOrder = (cards) => [...cards];
const orders = (cards) =>
  cards.length < 2
    ? [cards]
    : cards.flatMap((top, index) => orders(cards.toSpliced(index, 1)).map((rest) => [top, ...rest]));

test.each(actions.map((each, index) => [each.name ?? `case ${index}`, each]))('action: %s', (_, each) => {
  expect(resolveAction(...inputs(each), keepOrder)).toEqual(each.result);
});

describe('odds', () => {
  test.each(odds.map((each, index) => [index, each]))('case %i', (_, each) => {
    expect(Math.abs(actionOdds(...inputs(each)) - each.chance)).toBeLessThan(1e-9);
  });

  test('agree with enumeration through the resolver, and are 0 or 1 only where that is so', () => {
    const anyCard = fc.constantFrom(
      ...DECKS.playing.cards.filter(({ suit }) => suit === 'hearts' || suit === 'mishap'),
    );
    const anyAction = fc.record({
      attribute: fc.integer({ min: 0, max: 9 }),
      trumpSuit: fc.constant('hearts'),
      played: fc.array(anyCard, { minLength: 1, maxLength: 2 }),
      difficulty: fc.constantFrom(0, 4, 12, 16, 24),
      opposition: fc.option(fc.integer({ min: 0, max: 9 })),
      houseRule: fc.constantFrom('none', 'setbacks', 'addCard'),
      tiesSucceed: fc.boolean(),
    });
    fc.assert(
      fc.property(
        anyAction,
        fc.array(anyCard, { maxLength: 4 }),
        fc.array(anyCard, { maxLength: 3 }),
        (action, draw, discard) => {
          const results = orders(draw).flatMap((top) =>
            orders(discard).map((rest) => resolveAction(action, { draw: top, discard: rest }, keepOrder).success),
          );
          const expected = results.filter(Boolean).length / results.length;
          const chance = actionOdds(action, { draw, discard });
          expect(chance).toBeCloseTo(expected, 10);
          expect(Number.isInteger(chance)).toBe(Number.isInteger(expected));
        },
      ),
      { numRuns: 300 },
    );
  });
});

test.each([
  ['playing', 90, 27, 28],
  ['superhero', 96, 29, 29],
  ['fantasy', 82, 27, 28],
])('the %s deck has %i cards, %i positive and %i negative', (id, size, positive, negative) => {
  const { cards } = DECKS[id];
  const count = (aura) => cards.filter((each) => each.aura === aura).length;
  expect([new Set(cards.map((each) => each.id)).size, count('positive'), count('negative')]).toEqual([
    size,
    positive,
    negative,
  ]);
});

test('the strongest plays put every card within Edge first', () => {
  const hand = ['hearts 1 positive', 'clubs 2 positive', 'clubs 9 negative'].map(card);
  expect(strongestPlays(hand, 2).map((play) => play.map(({ value }) => value))).toEqual([
    [2, 1],
    [1, 2],
    [1, 2, 9],
  ]);
});
