import { describe, expect, test } from 'vitest';
import { DECKS } from '../../../src/rules/cards/decks';
import { suggestMapping } from '../../../src/table/cards/model/sheet';
import { ladderChances } from '../../../src/table/cards/plans/chances';
import { stepsOf } from '../../../src/table/journal/entry-details';
import { outcomeOf } from '../../../src/table/journal/entry-text';
import { starterTable, tableAround } from '../../../src/table/setup/new-tables';
import { seeded } from '../../seeded';
import { card, commitment, draft, judge, play, player, sit, takeBack } from '../sit';

const action = draft('isolde');
const ahead = (difficulty) => judge(action, difficulty);
const changeDeck = ({ table }, deck) => ({
  type: 'changeDeck',
  deck,
  mapping: suggestMapping(table.attributes, DECKS[deck].attributes),
});

test('a trump chain is added up, discarded, and the hand refills', () => {
  const at = sit('cards').stack('isolde', ['hearts 6'], ['hearts 3', 'spades 7', 'clubs 1']).send(ahead(12));
  const opponent = { kind: 'characters', characterIds: ['tobias', 'ferryman'], attributeId: 'essence' };
  at.send({ type: 'opposePlay', target: { action }, opponent });
  at.send(play('isolde', 'essence', ['hearts 6'], { action }), player('isolde'));
  expect(stepsOf(at.last).slice(-3)).toEqual([
    'Total: 8 + 6 + 3 + 7 = 24',
    'Target: Challenging 12 + 2 opponents 9 = 21',
    '24 beats 21 by 3',
  ]);
  expect(at.table.discard).toEqual(['spades 7', 'hearts 3', 'hearts 6'].map(card));
  expect(at.hand('isolde').cards.slice(4)).toEqual([card('clubs 1')]);
});

test.each([
  ['a tie fails', 'clubs 4', null, [], 'Failure'],
  ['a tie can be set to succeed', 'clubs 4', null, [{ type: 'setTies', tiesSucceed: true }], 'Success'],
  ['a skill is one level easier', 'clubs 1', 'sailing', [], 'Success'],
  ['a failure with the odd suit is a mishap', 'mishap 3', null, [], 'Mishap'],
  ['a success with the odd suit is none', 'mishap 6', null, [], 'Success'],
])('%s', (_, held, skillId, settings, outcome) => {
  const at = sit('cards').stack('isolde', [held]).send(ahead(12));
  for (const setting of settings) at.send(setting);
  expect(outcomeOf(at.send(play('isolde', 'essence', [held], { skillId, action })).last)).toBe(outcome);
});

describe('Easy with a rally', () => {
  const rallied = () =>
    sit('cards').stack('isolde', ['clubs 5'], ['spades 1']).send({ type: 'setHouseRule', houseRule: 'setbacks' });

  test('is automatic, and the card stays secret in the hand', () => {
    const at = rallied()
      .send(ahead(4))
      .send(play('isolde', 'essence', ['clubs 5'], { action }));
    expect(at.log(player('tobias'))).toMatchObject([{ outcome: 'automatic', played: [] }]);
    expect(at.hand('isolde').cards).toContain(card('clubs 5'));
  });

  test('judged afterwards leaves the card spent', () => {
    const at = rallied().send(play('isolde', 'essence', ['clubs 5']));
    expect(at.send({ type: 'setDifficulty', target: { entryId: 1 }, difficulty: 4 }).last.outcome).toBe('automatic');
    expect(at.table.discard).toContain(card('clubs 5'));
  });
});

test('Edge lets a card follow only a low one', () => {
  const at = sit('cards').stack('tobias', ['clubs 2', 'spades 9']);
  expect(at.ask(play('tobias', 'physique', ['spades 9', 'clubs 2'])).message).toMatch(/worth 2 or less/);
  expect(at.send(play('tobias', 'physique', ['clubs 2', 'spades 9'])).last).toMatchObject({ total: 18, flips: [] });
});

test('wounds lower the hand until they are healed', () => {
  const at = sit('cards').stack('isolde', ['clubs 2', 'clubs 5', 'clubs 9']);
  const wounds = (...cards) => ({
    type: 'takeWounds',
    actionId: 'wounds',
    characterId: 'isolde',
    cards: cards.map(card),
  });
  at.send({ type: 'damage', characterId: 'isolde', damage: 7 });
  expect(at.ask(wounds('clubs 5')).message).toMatch(/worth 7 or more/);
  at.send(wounds('clubs 2', 'clubs 5')).send(play('isolde', 'essence', ['clubs 9']));
  expect(at.hand('isolde').cards).toHaveLength(3);
  expect(at.send({ type: 'heal', characterId: 'isolde', wounds: 2 }).hand('isolde').cards).toHaveLength(5);
});

test('an empty deck is refilled from the discards', () => {
  const at = sit('cards').stack('isolde', ['clubs 2']);
  Object.assign(at.table, { discard: at.table.draw, draw: [] });
  at.send(play('isolde', 'essence', ['clubs 2']));
  expect([at.hand('isolde').cards.length, at.table.draw.length, at.table.discard.length]).toEqual([5, 80, 0]);
});

describe('a take-back', () => {
  test('restores hand and discards, and reshuffles the deck', () => {
    const at = sit('cards').stack('isolde', ['hearts 6']);
    const before = at.table;
    at.send(play('isolde', 'essence', ['hearts 6'])).send(takeBack(1));
    expect(at.table).toMatchObject({ hands: before.hands, discard: [] });
    expect(at.table.draw).not.toEqual(before.draw);
    expect(at.table.draw.toSorted()).toEqual(before.draw.toSorted());
    expect(at.last.struck).toBe(true);
  });

  test('leaves the cards where they are, and says so, once the card that was drawn has been played', () => {
    const at = sit('cards').stack('isolde', ['hearts 6'], ['clubs 1', 'clubs 2']);
    at.send(play('isolde', 'essence', ['hearts 6'])).send(play('isolde', 'essence', ['clubs 2']));
    const { hands, discard, draw } = at.table;
    expect(at.send(takeBack(1)).table).toMatchObject({ hands, discard, draw });
    expect([at.entry(1).struck, at.last.event]).toEqual([true, { type: 'cardsStay' }]);
  });
});

test('a deleted character’s cards are discarded, and a restored one draws anew', () => {
  const at = sit('cards');
  const held = at.hand('tobias').cards;
  const bin = (value) => at.send({ type: 'mark', characterId: 'tobias', mark: 'binned', value });
  expect(bin(true).table.discard.toSorted()).toEqual(held.toSorted());
  expect(
    bin(false)
      .hand('tobias')
      .cards.filter((id) => !held.includes(id)),
  ).toHaveLength(5);
});

test('a change of deck and back loses no attribute', () => {
  const at = sit('cards');
  const before = at.sheet('isolde').attributes;
  at.send(changeDeck(at, 'fantasy'));
  expect(at.sheet('isolde').attributes[0]).toEqual({ id: 'agility', name: 'Agility', value: 6, code: '' });
  expect(tableAround({ sheet: at.sheet('isolde'), wounds: 0, trumps: [] }, seeded(1)).table.deck).toBe('fantasy');
  expect(at.send(changeDeck(at, 'playing')).sheet('isolde').attributes.slice(0, 4)).toEqual(before);
});

test('a play that a redeal ended does not come back into another deck', () => {
  const at = sit('cards')
    .send({ type: 'setRealDeck', realDeck: true })
    .send(play('isolde', 'essence', ['hearts 6']))
    .send({ type: 'redeal' });
  const { commandId } = at.view().undo;
  at.send(changeDeck(at, 'fantasy'));
  expect(at.ask({ type: 'undo', commandId })?.message).toMatch(/can no longer be undone/);
});

test('a real deck tracks no piles, and asks for each flip', () => {
  const at = sit('cards')
    .send({ type: 'setRealDeck', realDeck: true })
    .send(play('isolde', 'essence', ['hearts 6']));
  const flip = (text) => at.ask({ type: 'enterFlip', actionId: at.table.actions[0].id, card: card(text) });
  expect(flip('hearts 6').message).toMatch(/already on the table/);
  flip('hearts 3');
  expect(at.log()).toEqual([]);
  flip('spades 7');
  expect(at.last).toMatchObject({ total: 24, real: true });
  expect(at.view()).toMatchObject({ drawCount: 0, discard: [] });
});

test('the GM’s odds count the real draw pile, and a player’s every unseen card', () => {
  const at = sit('cards').stack('isolde', ['hearts 6']);
  Object.assign(at.table, { discard: at.table.draw.filter((id) => id !== card('clubs 1')), draw: [card('clubs 1')] });
  const daunting = (seat) =>
    ladderChances(
      at.view(seat),
      at.sheet('isolde'),
      commitment(at.view(seat), at.sheet('isolde'), 3, [card('hearts 6')]),
    )[3];
  expect(daunting({ role: 'gm' })).toBe(0);
  expect(daunting(player('isolde'))).toBeGreaterThan(0);
});

test('a table with too long a name is not made', () => {
  expect(() => starterTable('cards', 'x'.repeat(201), seeded(1))).toThrow('name must be at most 200 characters');
});
