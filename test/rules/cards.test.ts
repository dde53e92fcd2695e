import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playOut, resolveAction } from '../../src/rules/cards/action';
import { DECKS } from '../../src/rules/cards/decks';
import { cheapestDiscard, playsFrom } from '../../src/rules/cards/hand';
import { knockoutOdds } from '../../src/rules/cards/knockout-odds';
import { actionOdds } from '../../src/rules/cards/odds';
import { judgeTotal } from '../../src/rules/cards/verdict';
import { sum } from '../../src/rules/chance';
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

describe('the chance that a failed defence puts its hero out', () => {
  /** Plays the defence, draws and pays, once for every card that could come at each step. */
  function enumerated({ action, redraw, spent }, piles) {
    const TRY_EACH = new Error('A card has yet to be chosen.');
    function after(picks) {
      let [left, taken, choices] = [piles, 0, 0];
      function turn() {
        const { draw, discard } = left.draw.length > 0 ? left : { draw: left.discard, discard: [] };
        if ((choices = draw.length) === 0) return null;
        if (taken === picks.length) throw TRY_EACH;
        left = { draw: draw.toSpliced(picks[taken], 1), discard };
        return draw[picks[taken++]];
      }
      try {
        const { total, house, flips } = playOut(action, turn);
        if (judgeTotal(total, action, house).success) return 0;
        left = { ...left, discard: [...left.discard, ...spent, ...flips, ...(house ? [house] : [])] };
        const hand = [...redraw.kept, ...Array.from({ length: redraw.draws }, turn)];
        return Number(!hand.includes(null) && cheapestDiscard(hand, redraw.damage).length === hand.length);
      } catch (error) {
        if (error !== TRY_EACH) throw error;
        return sum(Array.from({ length: choices }, (_, pick) => after([...picks, pick]))) / choices;
      }
    }
    return after([]);
  }

  test('equals enumeration, in a deck that lasts and in one that runs out', () => {
    const some = DECKS.playing.cards.filter(({ suit }) => ['hearts', 'clubs', 'mishap'].includes(suit));
    const size = (min, max) => fc.integer({ min, max });
    const anyCase = fc.record({
      cards: fc.shuffledSubarray(some, { minLength: 13, maxLength: 13 }),
      sizes: fc.tuple(size(1, 3), size(0, 2), size(0, 6), size(0, 2)),
      trumpSuit: fc.constantFrom('hearts', 'clubs'),
      difficulty: fc.constantFrom(-4, 0, 4, 12, 20),
      opposition: size(4, 16),
      houseRule: fc.constantFrom('none', 'setbacks', 'addCard'),
      tiesSucceed: fc.boolean(),
      damage: size(0, 22),
      banked: fc.boolean(),
    });
    let uncertain = 0;
    fc.assert(
      fc.property(anyCase, ({ cards, sizes, damage, banked, ...terms }) => {
        const rest = [...cards];
        const [played, kept, draw, discard] = sizes.map((count) => rest.splice(0, count));
        const defence = {
          action: { ...terms, attribute: 3, played },
          redraw: { kept, draws: played.length, damage },
          spent: played.slice(Number(banked)),
        };
        const expected = enumerated(defence, { draw, discard });
        uncertain += Number(!Number.isInteger(expected));
        const { drop, roughly } = knockoutOdds(defence, { draw, discard });
        expect([drop, Number.isInteger(drop), roughly]).toEqual([
          expect.closeTo(expected, 10),
          Number.isInteger(expected),
          false,
        ]);
      }),
      { numRuns: 600, seed: 1 },
    );
    expect(uncertain).toBeGreaterThan(60);
  });

  test('says so where it is only close, and answers for a deck of nothing but trumps', () => {
    const hearts = DECKS.playing.cards.filter(({ suit }) => suit === 'hearts');
    const action = {
      attribute: 0,
      trumpSuit: 'hearts',
      played: hearts.slice(0, 1),
      difficulty: 200,
      opposition: 0,
      houseRule: 'none',
      tiesSucceed: false,
    };
    const defence = { action, redraw: { kept: hearts.slice(2, 3), draws: 1, damage: 6 }, spent: action.played };
    // Every card is flipped and shuffled back, and 9 of those 19 are worth 5 or less.
    expect(knockoutOdds(defence, { draw: hearts.toSpliced(2, 1).slice(1), discard: [] })).toEqual({
      drop: expect.closeTo(9 / 19, 1),
      roughly: true,
    });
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

test('the plays worth weighing are each card alone, and after every card within Edge', () => {
  const hand = ['hearts 1 positive', 'clubs 2 positive', 'clubs 9 negative'].map(card);
  expect(playsFrom(hand, 2).map((play) => play.map(({ value }) => value))).toEqual([
    [1],
    [2],
    [9],
    [2, 1],
    [1, 2],
    [1, 2, 9],
  ]);
});
