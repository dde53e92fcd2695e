import { expect, test } from 'vitest';
import { DECKS } from '../../../src/rules/cards/decks';
import { sentenceOf } from '../../../src/table/journal/entry-text';
import { TableEvent } from '../../../src/table/model/event';

const SENTENCES = [
  [{ type: 'sentence', text: 'As it was written' }, 'As it was written'],
  [{ type: 'opening', open: true }, 'Has an Opening'],
  [{ type: 'opening', open: false }, 'Opening cleared'],
  [{ type: 'openingEnded' }, 'Acts, which ends the Opening'],
  [{ type: 'damaged', damage: 3 }, 'Is dealt 3 damage'],
  [{ type: 'damageWithdrawn' }, 'Damage withdrawn'],
  [{ type: 'healed', wounds: 1 }, 'Heals 1 wound'],
  [{ type: 'healed', wounds: 2 }, 'Heals 2 wounds'],
  [{ type: 'fightBegun', heroes: ['Ana', 'Bo'], foes: ['Orc'] }, 'A fight begins: Ana, Bo against Orc'],
  [{ type: 'round', round: 2 }, 'Round 2'],
  [{ type: 'joined', others: 0 }, 'Joins the fight'],
  [{ type: 'joined', others: 5 }, 'Joins the fight with 5 more'],
  [{ type: 'dealtIn' }, 'Is dealt a new hand'],
  [{ type: 'delayed' }, 'Delays, and goes last'],
  [{ type: 'cardsStay' }, 'The cards stay spent, since play has moved on'],
  [{ type: 'left' }, 'Leaves the fight'],
  [{ type: 'condition', name: 'Dazed', on: false }, 'Is no longer Dazed'],
  [
    { type: 'health', healed: false, amount: 3, left: { health: { value: 7, max: 10 }, state: 'hurt' } },
    'Takes 3 damage, 7 of 10 left',
  ],
  [{ type: 'health', healed: true, amount: null, left: { health: null, state: 'hurt' } }, 'Heals, hurt'],
  [
    {
      type: 'fightEnded',
      rounds: 3,
      fighters: [
        { name: 'Orc', health: null, state: 'down' },
        { name: 'Ana', health: { value: 7, max: 10 }, state: 'hurt' },
      ],
    },
    'The fight ends in round 3. Down: Orc. Standing: Ana (7 of 10)',
  ],
  [
    { type: 'exchange', suit: 'agility', value: 3, regained: ['Ana'] },
    'Flips the exchange card, 3 of Agility. A card comes back to Ana',
  ],
  [{ type: 'gave', to: 'Ana', gift: 'Gold', amount: 5 }, 'Gives Ana 5 Gold'],
  [
    { type: 'question', question: { words: 'Is it locked?', likelihood: 'even' }, face: 4 },
    '“Is it locked?” Yes (even odds, d6 shows 4)',
  ],
  [{ type: 'scoresChanged', changes: [], differences: [] }, 'Changes scores, and changes them back'],
  [{ type: 'bought', name: 'Lore', from: '', to: '', price: 1 }, 'Spends 1 experience on Lore'],
  [{ type: 'redealt' }, 'Shuffles every card and deals again'],
  [{ type: 'handout', title: 'The map' }, 'Shows a handout: The map'],
  [{ type: 'pinSkipped' }, 'Takes the GM’s seat without the hand-over PIN'],
  [{ type: 'deckChanged', deck: 'fantasy' }, `Changes to the ${DECKS.fantasy.name} deck`],
];

test.each(SENTENCES)('%o reads “%s”', (event, words) => {
  expect(sentenceOf({ kind: 'event', name: 'Wren', struck: false, event })).toBe(`Wren: ${words}.`);
});

test('every type of event has a sentence above', () => {
  const types = TableEvent.options.map(({ entries }) => entries.type.literal);
  expect(new Set(SENTENCES.map(([{ type }]) => type))).toEqual(new Set(types));
});
