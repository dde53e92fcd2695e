import { describe, expect, test } from 'vitest';
import { DECKS } from '../../../src/rules/cards/decks';
import { suggestMapping } from '../../../src/table/cards/model/sheet';
import { eachCardInOnePlace, exchangeCard } from '../../../src/table/cards/model/table';
import { pick } from '../../../src/table/views/pick';
import { fighting, recruit } from '../fight';
import { card, draft, judge, play, sit, takeBack } from '../sit';
import { published } from './published';

/** Checks after every command that each card is in exactly one place. */
function watched(at) {
  const { ask } = at;
  return Object.assign(at, {
    ask(...given) {
      const refusal = ask(...given);
      expect(eachCardInOnePlace(at.table)).toBe(true);
      return refusal;
    },
  });
}

const start = (options) =>
  fighting(watched(sit('cards')), options).stack(
    'isolde',
    ['spades 1', 'hearts 1', 'hearts 7', 'clubs 5', 'spades 2'],
    ['spades 4', 'clubs 6'],
  );
const attack = (at, by, targets, more) =>
  at.send({ type: 'npcAttack', actionId: `by${at.table.revision}`, aim: at.aim(by, targets, more) });
const defend = (at, held) => at.send(play('isolde', 'essence', [held], { action: at.open('isolde') }));
const pay = (at, ...cards) =>
  at.send({ type: 'takeWounds', actionId: `for${at.table.revision}`, characterId: 'isolde', cards });
/** Isolde's defence fails, and she pays for the 4 damage with one card. Gives the defence's entry. */
function wound(at, by, held, paid) {
  pay(defend(attack(at, by, ['Isolde']), held), card(paid));
  return at.blow().id;
}
const state = (at) => ({ ...pick(at.hand('isolde'), 'damage', 'wounds'), cards: at.hand('isolde').cards.toSorted() });
const holding = (...cards) => cards.map(card).sort();
const piles = ({ table }) => ({ ...pick(table, 'deck', 'hands', 'discard', 'bank'), draw: table.draw.toSorted() });

describe('Take back of a Doom card', () => {
  function doomed() {
    const at = watched(published('superhero'));
    at.deal(['doom 6', 'intellect 7', 'intellect 1', 'intellect 2'], ['agility 4', 'agility 3']);
    return at;
  }
  const spend = (at, target) => at.send({ type: 'spendDoom', target, card: at.id('doom 6') });

  test.each([
    ['a later', ['doom 6', 'intellect 7']],
    ['an earlier', ['intellect 7', 'doom 6']],
  ])('lifts it from %s result', (_, cards) => {
    const at = doomed();
    const idOf = Object.fromEntries(cards.map((held) => [held, at.play('strength', [held]) ?? at.last.id]));
    const other = () => pick(at.entry(idOf['intellect 7']), 'target', 'outcome', 'doom');
    spend(at.send(judge(idOf['intellect 7'], 8)), { entryId: idOf['intellect 7'] });
    expect(other()).toEqual({ target: 14, outcome: 'failure', doom: [at.id('doom 6')] });
    at.send(takeBack(idOf['doom 6']));
    expect(other()).toEqual({ target: 8, outcome: 'success', doom: [] });
    expect([at.table.bank, at.hand('isolde').cards[0]]).toEqual([[], at.id('doom 6')]);
  });

  test('lifts it from an open action, and from its own play', () => {
    for (const targetOf of [() => ({ action: draft('tobias') }), (at) => ({ entryId: at.last.id })]) {
      const at = doomed();
      at.play('strength', ['doom 6']);
      spend(at, targetOf(at)).send(takeBack(at.last.id));
      expect(at.table.actions.flatMap(({ doom }) => doom)).toEqual([]);
    }
  });

  test('lifts it from an earlier defence, whatever wounds were taken in between', () => {
    const at = doomed();
    at.deal(['doom 6', 'intellect 7', 'intellect 1', 'intellect 2'], ['strength 4', 'agility 4', 'agility 3']);
    at.set('isolde', { strength: 1 });
    attack(fighting(at), 'Wight 1', ['Isolde']).play('agility', ['intellect 7'], { action: at.open('isolde') });
    const defence = at.last.id;
    for (const held of ['intellect 1', 'intellect 2'])
      pay(at.send({ type: 'damage', characterId: 'isolde', damage: 1 }), at.id(held));
    at.play('strength', ['doom 6']);
    const doom = at.last.id;
    expect(spend(at, { entryId: defence }).entry(defence).outcome).toBe('failure');
    expect(at.send(takeBack(doom)).entry(defence).outcome).toBe('success');
    // The two points of damage by hand still stand, as wounds or as damage that is owed.
    expect(state(at).wounds + state(at).damage).toBe(2);
  });
});

describe('Take back of a defence', () => {
  test('lets an attack on the wrong hero be made on the right one, in the same turn', () => {
    const at = start({ follow: true }).next(3);
    const before = state(at);
    const id = wound(at, 'Wight 1', 'spades 1', 'hearts 7');
    expect(at.turn()).toBe('1 Wight 2');
    expect([state(at.send(takeBack(id))), at.turn()]).toEqual([before, '1 Wight 1']);
    attack(at, 'Wight 1', ['Tobias']).send({ type: 'cancel', actionId: at.open('isolde').id });
    expect([at.turn(), at.table.actions.map(({ characterId }) => characterId)]).toEqual(['1 Wight 1', ['tobias']]);
  });

  test('returns the wounds of the first of two hits, and leaves those of the second', () => {
    const at = start();
    const first = wound(at, 'Wight 1', 'spades 1', 'hearts 7');
    const second = wound(at, 'Wight 2', 'hearts 1', 'clubs 5');
    expect(state(at.send(takeBack(first)))).toEqual({
      damage: 0,
      wounds: 1,
      cards: holding('spades 1', 'hearts 7', 'spades 2', 'clubs 6'),
    });
    expect(state(at.send(takeBack(second)))).toEqual(state(start()));
    expect([at.health('Isolde'), at.table.discard]).toEqual([[5], []]);
  });

  test('withdraws all of its damage, though that was paid again after a later hit', () => {
    const at = start();
    const first = wound(at, 'Wight 1', 'spades 1', 'hearts 7');
    pay(at.send({ type: 'damage', characterId: 'isolde', damage: 1 }), card('hearts 1'));
    pay(at.change(first, 'Isolde', 1), card('clubs 5'));
    expect(state(at.send(takeBack(first)))).toMatchObject({ damage: 1, wounds: 0 });
  });
});

describe('Undo', () => {
  const changeDeck = (at) => ({
    type: 'changeDeck',
    deck: 'fantasy',
    mapping: suggestMapping(at.table.attributes, DECKS.fantasy.attributes),
  });

  test.each([
    ['a change of deck', changeDeck],
    ['a redeal', () => ({ type: 'redeal' })],
    ['a change to a real deck', () => ({ type: 'setRealDeck', realDeck: true })],
    ['healing', () => ({ type: 'heal', characterId: 'isolde', wounds: 1 })],
  ])('of %s returns every card, sheet and action, and shuffles the deck', (_, intentFor) => {
    const at = start();
    wound(at, 'Wight 1', 'spades 1', 'hearts 7');
    attack(at, 'Wight 2', ['Tobias']);
    const all = () => [
      piles(at),
      at.records.sheets,
      at.health('Isolde'),
      pick(at.table, 'attributes', 'combat', 'actions'),
    ];
    const [before, order] = structuredClone([all(), at.table.draw]);
    expect(at.send(intentFor(at)).undo()).toBeUndefined();
    expect(all()).toEqual(before);
    expect(at.table.draw.slice(0, 3)).not.toEqual(order.slice(0, 3));
    expect(at.table.draw.slice(1)).not.toEqual(order.slice(1));
  });

  test('of Take back shuffles too, and no step holds the deck’s order', () => {
    const at = start().send(play('isolde', 'essence', ['hearts 7']));
    const [played, order] = [piles(at), at.table.draw];
    at.send(takeBack(at.last.id)).undo();
    expect(piles(at)).toEqual(played);
    expect(at.table.draw).not.toEqual(order);
    const paths = at.records.attachments.flatMap(({ data }) => data.differences.map(({ path }) => path[1]));
    expect([paths.includes('hands'), paths.includes('draw')]).toEqual([true, false]);
  });
});

test('Take back of an aura reading puts its card back in a shuffled deck', () => {
  const at = start();
  const [before, order] = [piles(at), at.table.draw];
  at.send({ type: 'readAura', actionId: 'aura', card: null }).send(takeBack(at.last.id));
  expect(piles(at)).toEqual(before);
  expect(at.table.draw).not.toEqual(order);
});

test('a real play that is taken back after a change of deck does not wait for a card of the old one', () => {
  const at = sit('cards').send({ type: 'setRealDeck', realDeck: true });
  at.send(play('isolde', 'essence', ['hearts 6']));
  at.send({ type: 'enterFlip', actionId: at.open('isolde').id, card: card('clubs 1') });
  at.send({ type: 'changeDeck', deck: 'fantasy', mapping: [] }).send(takeBack(1));
  expect(at.table.actions.filter(({ entering }) => entering)).toEqual([]);
});

describe('going back across a positive exchange card', () => {
  /** Isolde has two wounds, and the last turn of round 1. */
  function lastTurn() {
    const at = watched(published('superhero'));
    at.deal(['intellect 5', 'intellect 6', 'intellect 7'], ['agility 9']);
    pay(at.send({ type: 'damage', characterId: 'isolde', damage: 11 }), ...['intellect 5', 'intellect 6'].map(at.id));
    fighting(at, { follow: true, recruits: [recruit('isolde'), recruit('ferryman')] });
    at.send({ type: 'delay', ...at.turnOf() }).next();
    at.deal(['intellect 7'], ['agility 2', 'agility 1', 'strength 4']);
    return at;
  }
  const all = (at) => [piles(at), at.turn(), exchangeCard(at.table), at.health('Isolde', 'The')];
  const strike = (at) => at.play('strength', ['intellect 7'], { aim: at.aim('Isolde', ['The']) });

  test.each([
    ['Previous turn', (at) => at.next(), (at) => at.back()],
    ['Undo', (at) => at.next(), (at) => at.undo()],
    ['Take back', strike, (at) => at.send(takeBack(at.blow().id))],
  ])('by %s returns that card and the one regained', (_, forward, back) => {
    const at = lastTurn();
    const [before, order] = [all(at), at.table.draw];
    forward(at);
    expect([at.turn(), at.health('Isolde')]).toEqual(['2 The Ferryman', [4]]);
    const flipped = at.records.entries.findLast(({ event }) => event?.type === 'exchange');
    back(at);
    expect([all(at), at.entry(flipped.id).struck]).toEqual([before, true]);
    expect(at.table.draw).not.toEqual(order);
  });

  test('keeps it for its round once the regained card has been played, and regains no second one', () => {
    const at = lastTurn().next();
    at.play('strength', ['agility 1']);
    at.back().next();
    expect([at.turn(), exchangeCard(at.table), at.health('Isolde')]).toEqual([
      '2 The Ferryman',
      at.id('agility 2'),
      [4],
    ]);
  });
});

describe('turns', () => {
  test('a group attack is one command, which uses each turn once and is undone as one', () => {
    const at = start({ follow: true }).next(3);
    const group = () => attack(at, 'Wight 1', ['Isolde'], { allyIds: [at.idOf('Wight 2'), at.idOf('Wight 3')] });
    expect(group().table.actions.map(({ purpose }) => purpose.attacker)).toEqual(['Wight 1', 'Wight 2', 'Wight 3']);
    at.undo();
    expect([at.table.actions, at.table.fight.allyIds]).toEqual([[], []]);
    group();
    for (const held of ['hearts 7', 'clubs 5']) expect(defend(at, held).turn()).toBe('1 Wight 1');
    expect(defend(at, 'spades 4').turn()).toBe('2 Isolde Marsh');
  });

  test('Next turn during a group attack costs nobody a turn of the next round', () => {
    const at = start({ follow: true }).next(3);
    attack(at, 'Wight 1', ['Isolde'], { allyIds: [at.idOf('Wight 2'), at.idOf('Wight 3')] }).next();
    for (const held of ['hearts 7', 'clubs 5', 'spades 4']) defend(at, held);
    expect([at.turn(), at.next(5).turn()]).toEqual(['2 Isolde Marsh', '2 Wight 3']);
  });

  test('a condition’s damage is owed at the end of each of the hero’s turns, and goes back with it', () => {
    const at = start().give('Tobias', 'bleeding', { rounds: 2, damage: 3 });
    const owed = () => at.hand('tobias').damage;
    expect([owed(at.next()), owed(at.next()), owed(at.back()), owed(at.next())]).toEqual([0, 3, 0, 3]);
    expect([owed(at.next(6)), owed(at.next(6))]).toEqual([6, 6]);
  });

  test.each([[3], [3, 2]])('Previous turn withdraws a condition’s damage that was paid for (%#)', (...damages) => {
    const at = start().next();
    for (const damage of damages) at.give('Isolde', 'bleeding', { id: `bleeding${damage}`, rounds: 2, damage });
    const before = state(at.next(5));
    const owed = state(at.next()).damage;
    expect(owed).toBe(damages.reduce((sum, each) => sum + each));
    const discardId = pay(at, card('hearts 7')).last.id;
    expect(state(at.back())).toEqual(before);
    expect(at.log().find(({ id }) => id === discardId).struck).toBe(true);
    expect(state(at.next())).toEqual({ ...before, damage: owed });
  });

  test('a condition heals a wound each round, even of a hero who is out', () => {
    const at = start().next();
    pay(at.send({ type: 'damage', characterId: 'isolde', damage: 99 }), ...at.hand('isolde').cards);
    at.give('Isolde', 'bleeding', { rounds: 2, damage: -1 });
    const held = () => at.hand('isolde').cards.length;
    expect([held(at.next(5)), at.turn()]).toEqual([1, '2 Tobias Finch']);
    expect([held(at.next(6)), held(at.next(6)), at.health('Isolde')]).toEqual([2, 2, [2]]);
  });

  test('a new order by lot gives everyone one turn a round, and Previous turn restores the old one', () => {
    const at = start().send({ type: 'setFightOptions', newOrder: { skill: '', attribute: '' } });
    const order = () => at.table.fight.fighters.map(({ name }) => name);
    const orders = [1, 2, 3, 4].map((round) => {
      const names = order();
      expect(names.map(() => [at.turn(), at.next()][0])).toEqual(names.map((name) => `${round} ${name}`));
      return names;
    });
    expect(new Set(orders.map(String)).size).toBe(4);
    at.back();
    expect([order(), at.turn()]).toEqual([orders[3], `4 ${orders[3][5]}`]);
  });
});
