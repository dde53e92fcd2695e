import { describe, expect, test } from 'vitest';
import { sentenceOf } from '../../../src/table/journal/entry-text';
import { conditionText } from '../../../src/table/log/fight-text';
import { counterOf } from '../../../src/table/model/fight';
import { LIMITS } from '../../../src/table/model/limits';
import { fighting, recruit } from '../fight';
import { bin, draft, player, sit } from '../sit';

describe.each([
  ['dice', 'Wren Ashdown', 'Bram Hollis', 'Bridge Troll', 'Goblin'],
  ['cards', 'Isolde Marsh', 'Tobias Finch', 'The Ferryman', 'Wight'],
])('in the %s game', (game, first, second, big, small) => {
  const [A, B, C] = [1, 2, 3].map((number) => `${small} ${number}`);
  const three = () => fighting(sit(game), { recruits: [recruit(small.toLowerCase(), 3)] });
  const held = (at, name) => at.fighter(name).conditions.map(conditionText);

  test('heroes go first in roster order, whatever order they were chosen in', () => {
    const at = sit(game);
    fighting(at, { recruits: at.table.roster.map(({ id }) => recruit(id)).reverse() });
    expect(at.table.fight.fighters.map(({ name }) => name)).toEqual([first, second, small, big]);
    expect(at.table.roster.filter(({ npc, known }) => npc && !known)).toEqual([]);
  });

  test('a fighter who falls or leaves on their turn costs the next one nothing', () => {
    expect(three().next().tend(99, B).next().turn()).toBe(`1 ${C}`);
    const at = three().next();
    expect(at.send({ type: 'leaveFight', fighterId: at.idOf(B) }).turn()).toBe(`1 ${C}`);
    at.undo();
    expect(at.turn()).toBe(`1 ${B}`);
  });

  test('a fighter who is down is skipped at the top of a round, until healed', () => {
    const at = three().tend(99, A).next(3);
    expect(at.turn()).toBe(`2 ${B}`);
    expect(at.tend(-1, A).next(2).turn()).toBe(`3 ${A}`);
  });

  test('with everyone down the fight stays, and the turn does not move', () => {
    const at = three().tend(99, A, B, C);
    expect(at.ask({ type: 'nextTurn', ...at.turnOf() }).message).toMatch(/^Everyone is down/);
    expect(at.turn()).toBe(`1 ${A}`);
  });

  test('the turn stays with its fighter as others join, move and leave', () => {
    const at = three().next();
    at.send({ type: 'joinFight', recruits: [recruit(at.table.roster[0].id)] });
    at.send({ type: 'moveFighter', fighterId: at.idOf(first), by: -9 });
    at.send({ type: 'moveFighter', fighterId: at.idOf(B), by: 1 });
    at.send({ type: 'leaveFight', fighterId: at.idOf(A) });
    expect([at.turn(), at.next().turn(), at.next().turn(), at.next().turn()]).toEqual([
      `1 ${B}`,
      `1 ${first}`,
      `1 ${C}`,
      `2 ${first}`,
    ]);
  });

  test('damage to the third of six copies touches no other, nor their sheet', () => {
    const at = fighting(sit(game), { recruits: [recruit(small.toLowerCase(), 6)] });
    const [sheets, [full]] = [structuredClone(at.records.sheets), at.health(A)];
    expect(at.tend(3, C).table.fight.fighters.map(({ name }) => full - at.health(name)[0])).toEqual([0, 0, 3, 0, 0, 0]);
    expect(at.records.sheets).toEqual(sheets);
  });

  test('two seats who end a turn together end only it, and a player ends only their own', () => {
    const at = fighting(sit(game));
    const ending = { type: 'nextTurn', ...at.turnOf() };
    expect(at.ask(ending, player(at.idOf(second))).kind).toBe('forbidden');
    expect(
      at
        .send(ending, player(at.idOf(first)))
        .send(ending)
        .turn(),
    ).toBe(`1 ${second}`);
  });

  test('a condition counts down at the end of its fighter’s turns, but not the one it was given in', () => {
    const at = three().give(A, 'dazed').give(B, 'blinded').give(C, 'prone');
    const rounds = [1, 2].map(() => at.next(3) && [A, B, C].map((name) => held(at, name)));
    expect(rounds).toEqual([
      [['Dazed · 1 round'], ['Blinded · 1 round'], ['Prone']],
      [[], [], ['Prone']],
    ]);
  });

  test('the way back returns what was counted down, and a round is not begun twice', () => {
    const at = three().give(C, 'dazed').next(3);
    expect(held(at, C)).toEqual([]);
    expect([at.back().turn(), held(at, C)]).toEqual([`1 ${C}`, ['Dazed · 1 round']]);
    expect(
      at
        .next()
        .log()
        .flatMap(({ event, struck }) => (struck ? [] : (event.round ?? []))),
    ).toEqual([1, 2]);
    expect(three().ask({ type: 'previousTurn', ...three().turnOf() }).message).toMatch(/no earlier turn/);
  });

  /** The turns that follow, as far as the first of the next round. */
  function restOfRound(at) {
    const { round } = at.turnOf();
    const turns = [at.turn()];
    while (at.turnOf().round === round) turns.push(at.next().turn());
    return turns;
  }
  const move = (at, name, by) => at.send({ type: 'moveFighter', fighterId: at.idOf(name), by });

  test('the acting fighter, moved last, costs nobody a turn', () => {
    expect(restOfRound(move(three(), A, 9))).toEqual([`1 ${A}`, `1 ${B}`, `1 ${C}`, `2 ${B}`]);
  });

  test('one who has acted is marked, and moved later does not act twice', () => {
    const at = move(three().next(), A, 9);
    expect(at.view({ role: 'screen' }).fight.fighters.map(({ acted }) => acted)).toEqual([false, false, true]);
    expect(restOfRound(at)).toEqual([`1 ${B}`, `1 ${C}`, `2 ${B}`]);
  });

  test('a player who delays goes last, but not after acting or when everyone else has', () => {
    const at = fighting(sit(game), {
      recruits: sit(game)
        .table.roster.slice(0, 3)
        .map(({ id }) => recruit(id)),
    });
    const delay = (name) => at.ask({ type: 'delay', ...at.turnOf() }, player(at.idOf(name)));
    expect([delay(second).kind, delay(first), at.turn()]).toEqual(['forbidden', undefined, `1 ${second}`]);
    at.send({ type: 'grant', action: draft(at.idOf(second)) });
    expect(delay(second).message).toBe(`${second} has already acted in this turn.`);
    expect([at.next(2).turn(), delay(first).message]).toEqual([`1 ${first}`, 'Everyone else has acted in this round.']);
  });

  test('a new order each round gives each fighter one turn, and goes back with Previous turn', () => {
    const at = three().send({ type: 'setFightOptions', newOrder: { skill: 'Dodge', attribute: '' } });
    const names = () => at.table.fight.fighters.map(({ name }) => name);
    at.next(3);
    const orders = [2, 3, 4, 5, 6].map((round) => {
      const order = names();
      expect(restOfRound(at).slice(0, -1)).toEqual(order.map((name) => `${round} ${name}`));
      return order;
    });
    expect(new Set(orders.map(String)).size).toBeGreaterThan(1);
    expect([at.back().turn(), names()]).toEqual([`6 ${orders[4][2]}`, orders[4]]);
  });

  test('Frightened for 2 rounds, down for 3 and healed is no longer Frightened', () => {
    const at = three().give(B, 'frightened').tend(99, B);
    expect(held(at.next(2), B)).toEqual(['Frightened · 1 round']);
    expect([at.next(4).tend(-1, B).turn(), held(at, B)]).toEqual([`4 ${A}`, []]);
  });

  test('a condition deals damage or heals once a round, and Previous turn returns that', () => {
    const at = three().tend(3, C).give(B, 'bleeding', { rounds: 2 }).give(C, 'bleeding', { damage: -2 });
    const [full] = at.health(A);
    const lost = () => at.health(B, C).map((value) => full - value);
    expect([at.next(3) && lost(), at.back() && lost()]).toEqual([
      [1, 1],
      [1, 3],
    ]);
    expect(at.next(7) && lost()).toEqual([2, 0]);
  });

  test('when a condition fells the last fighter, the turn goes to whoever is healed', () => {
    const at = three().tend(99, A, C).give(B, 'bleeding', { damage: 99 }).next(2);
    expect(at.turnOf().turnId).toBeNull();
    expect(at.tend(-1, A).turn()).toBe(`2 ${A}`);
  });

  test('healing says what it restored, and is refused for the unwounded', () => {
    const at = fighting(sit(game));
    expect(at.ask({ type: 'tend', fighterIds: [at.idOf(first)], damage: -9 }).message).toBe(
      'There is nothing to heal.',
    );
    expect(at.tend(2, A).tend(-9, A).last.event).toMatchObject({ healed: true, amount: 2 });
  });

  test('each of a deleted NPC’s fighters leaves with a line', () => {
    const left = three()
      .send(bin(small.toLowerCase()))
      .log()
      .filter(({ event }) => event.type === 'left');
    expect(left.map(({ name }) => name)).toEqual([A, B, C]);
  });

  test('a copy has its own label and counters', () => {
    const at = three();
    const row = { id: 'points', name: 'Spell points', value: 9, max: 9 };
    at.send({ type: 'addRow', characterId: small.toLowerCase(), list: 'counters', index: 0, row });
    at.send({ type: 'countForFighter', fighterId: at.idOf(B), counterId: 'points', how: 'by', amount: -4 });
    at.send({ type: 'changeFighter', fighterId: at.idOf(B), label: 'Chief' });
    const [counter] = at.sheet(small.toLowerCase()).counters;
    expect(at.view().fight.fighters.map((each) => [each.name, counterOf(each, counter).value])).toEqual([
      [A, 9],
      ['Chief', 5],
      [C, 9],
    ]);
  });

  test('a fight is refused past its limit', () => {
    const at = three();
    expect(at.ask({ type: 'joinFight', recruits: [recruit(small.toLowerCase(), LIMITS.fighters)] }).message).toMatch(
      /at most/,
    );
  });

  test('the end gives a summary with no NPC’s numbers, and can be undone', () => {
    const at = fighting(sit(game)).tend(99, A).tend(1, big).next(6);
    at.send({ type: 'endFight', fightId: 'fight' });
    expect(sentenceOf(at.last)).toMatch(
      new RegExp(`ends in round 2. Down: ${A}. Standing: ${first} .\\d+ of \\d+.*${big} .hurt.`),
    );
    expect(at.table.fight).toBeNull();
    at.undo();
    expect(at.turn()).toBe(`2 ${second}`);
  });
});
