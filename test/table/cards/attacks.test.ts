import { describe, expect, test } from 'vitest';
import { cardById, DECKS } from '../../../src/rules/cards/decks';
import { cheapestDiscard } from '../../../src/rules/cards/hand';
import { suggestMapping } from '../../../src/table/cards/model/sheet';
import { stepsOf } from '../../../src/table/journal/entry-details';
import { outcomeOf } from '../../../src/table/journal/entry-text';
import { byId } from '../../../src/table/model/ids';
import { pick } from '../../../src/table/views/pick';
import { fighting } from '../fight';
import { card, play, player, sit, takeBack } from '../sit';

const ISOLDE = player('isolde');
const start = (options) =>
  fighting(sit('cards'), options).stack(
    'isolde',
    ['hearts 9', 'spades 1', 'hearts 7', 'spades 3', 'spades 2'],
    ['spades 4'],
  );
const hook = (at, targets, cards) => ({
  ...play('isolde', 'essence', cards),
  aim: at.aim('Isolde', targets, { weaponId: 'boathook' }),
});
const attack = (at, by, targets, more) =>
  at.send({ type: 'npcAttack', actionId: `by${at.table.revision}`, aim: at.aim(by, targets, more) });
const defend = (at, held) => at.send(play('isolde', 'essence', [held], { action: at.open('isolde') }), ISOLDE);
const discard = (at, ...cards) =>
  at.send(
    { type: 'takeWounds', actionId: `for${at.table.revision}`, characterId: 'isolde', cards: cards.map(card) },
    ISOLDE,
  );
const owing = (at) => pick(at.hand('isolde'), 'damage', 'wounds');
/** Coordination 6 + 1 fails against Easy 4 + Physique 4, which is then the damage. */
const wounded = (options) => defend(attack(start(options), 'Wight 1', ['Isolde']), 'spades 1');

describe('the worked cases', () => {
  /** Isolde and the Ferryman with these sheets, and with `held` first in her hand. */
  function duel(deck, hero, foe, held) {
    const at = sit('cards');
    if (deck !== 'playing')
      at.send({ type: 'changeDeck', deck, mapping: suggestMapping(at.table.attributes, DECKS[deck].attributes) });
    for (const [id, { scores, ...rest }] of [
      ['isolde', hero],
      ['ferryman', foe],
    ]) {
      Object.assign(at.sheet(id), rest);
      for (const [name, value] of Object.entries(scores)) byId(at.sheet(id).attributes, name).value = value;
    }
    at.send({ type: 'setRealDeck', realDeck: true });
    return { at: fighting(at), cards: [`${deck}:${held}:1`] };
  }
  const weapons = (damage) => [{ id: 'arm', name: 'Arm', damage, ranged: false, skillId: null }];
  const armour = (protection) => [{ id: 'mail', name: 'Mail', protection }];
  const playing = (at, cards) => ({ ...play('isolde', at.table.attributes[0].id, []), cards });

  test('playing cards: 13 against 8, club +2, armour 1', () => {
    const { at, cards } = duel(
      'playing',
      { scores: { physique: 7 }, weapons: weapons(2) },
      { scores: { coordination: 4 }, armour: armour(1) },
      'hearts:6',
    );
    at.send({ ...playing(at, cards), aim: at.aim('Isolde', ['The'], { weaponId: 'arm' }) });
    expect([at.last.total, at.last.attack.blows[0].damage, ...at.health('The')]).toEqual([13, 6, 10]);
  });

  test('fantasy: a defence of 15 fails against 24, weapon +6, armour 4', () => {
    const { at, cards } = duel(
      'fantasy',
      { scores: { endurance: 7 }, armour: armour(-4) },
      { scores: { strength: 16 }, weapons: weapons(6) },
      'moons:8',
    );
    attack(at, 'The', ['Isolde'], { weaponId: 'arm' }).send({ ...playing(at, cards), action: at.open('isolde') });
    expect([at.last.total, at.last.outcome, at.hand('isolde').damage]).toEqual([15, 'failure', 18]);
  });
});

test('one play meets each target, and conditions on either side shift the difficulty', () => {
  const at = start().give('Isolde', 'dazed').give('Wight 2', 'prone');
  at.send(hook(at, ['Wight 1', 'Wight 2'], ['hearts 9']), ISOLDE);
  expect(at.health('Wight 1', 'Wight 2')).toEqual([8 - (14 - 11 + 2), 0]);
  expect(stepsOf(at.last).join()).toMatch(/Dazed.*Prone/);
  expect(at.log(ISOLDE).at(-1).attack.blows).toMatchObject(
    Array(2).fill({ damage: null, terms: null, left: { health: null } }),
  );
});

test('a defence that succeeds is a miss, and one that fails is owed before the next play', () => {
  expect(outcomeOf(defend(attack(start(), 'Wight 1', ['Isolde']), 'hearts 9').last)).toBe('Miss');
  const at = wounded();
  expect(at.ask(hook(at, ['Wight 1'], ['hearts 9'])).message).toMatch(/first discard for 4 damage/);
  expect(discard(at, 'hearts 7').health('Isolde')).toEqual([4]);
});

test.each([
  [1, 5],
  [-1, 3],
  [-4, 0],
])('damage changed by %i after its discard gives the cards back, and %i is owed', (by, damage) => {
  const at = discard(wounded(), 'hearts 7');
  expect(owing(at.change(at.blow().id, 'Isolde', by))).toEqual({ damage, wounds: 0 });
  expect(at.hand('isolde').cards).toContain(card('hearts 7'));
});

test('a defence is taken back with its discard, and Undo pays again', () => {
  const at = discard(wounded(), 'hearts 7');
  at.send(takeBack(at.blow().id));
  expect(owing(at)).toEqual({ damage: 0, wounds: 0 });
  expect(at.hand('isolde').cards).toEqual(['hearts 9', 'spades 1', 'spades 3', 'spades 2', 'hearts 7'].map(card));
  expect(at.table.actions).toMatchObject([{ purpose: { attacker: 'Wight 1' } }]);
  at.undo();
  expect([owing(at), at.health('Isolde'), at.table.actions]).toEqual([{ damage: 0, wounds: 1 }, [4], []]);
});

test('a real deck’s last flip is corrected, and the damage with it', () => {
  const at = fighting(sit('cards').send({ type: 'setRealDeck', realDeck: true }));
  const flip = (text) => at.send({ type: 'enterFlip', actionId: at.open('isolde').id, card: card(text) });
  at.send(hook(at, ['The'], ['clubs 2']));
  expect(flip('hearts 9').health('The')).toEqual([6]);
  expect(at.send(takeBack(at.blow().id)).health('The')).toEqual([16]);
  expect(flip('hearts 6').health('The')).toEqual([9]);
});

test('open defences end with their attacker, their defender or the fight', () => {
  const at = attack(attack(start(), 'Wight 1', ['Isolde', 'Tobias']), 'Wight 2', ['Isolde', 'Tobias']);
  const open = () => at.table.actions.map(({ characterId, purpose }) => `${purpose.attacker} ${characterId}`);
  at.send({ type: 'leaveFight', fighterId: at.idOf('Wight 1') }).send({ type: 'leaveFight', fighterId: 'tobias' });
  expect(open()).toEqual(['Wight 2 isolde']);
  expect(at.send({ type: 'endFight', fightId: 'fight' }) && open()).toEqual([]);
});

test('the next turn follows only once the wounds are paid', () => {
  const at = defend(attack(start({ follow: true }).next(3), 'Wight 1', ['Isolde']), 'spades 1');
  expect([at.turn(), discard(at, 'hearts 7').turn()]).toEqual(['1 Wight 1', '1 Wight 2']);
});

test.each([
  [4, [7]],
  [8, [9]],
  [11, [9, 2]],
  [23, [9, 1, 7, 3, 2]],
])('the cheapest discard for %i is %j', (damage, values) => {
  expect(
    cheapestDiscard(start().hand('isolde').cards.map(cardById), damage)
      .map(({ value }) => value)
      .sort(),
  ).toEqual(values.toSorted());
});
