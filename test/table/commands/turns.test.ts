import { describe, expect, test } from 'vitest';
import { sentenceOf } from '../../../src/table/entry-text';
import { conditionText } from '../../../src/table/log/fight-text';
import { LIMITS } from '../../../src/table/model/limits';
import { fighting, recruit } from '../fight';
import { player, sit } from '../sit';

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
    expect([at.turn(), at.next().turn()]).toEqual([`1 ${B}`, `2 ${first}`]);
  });

  test('damage to the third of six copies touches no other, nor their sheet', () => {
    const at = fighting(sit(game), { recruits: [recruit(small.toLowerCase(), 6)] });
    const [sheets, [full]] = [structuredClone(at.records.sheets), at.health(A)];
    expect(at.tend(3, C).table.fight.fighters.map(({ health }) => full - health.value)).toEqual([0, 0, 3, 0, 0, 0]);
    expect(at.records.sheets).toEqual(sheets);
  });

  test('two seats who end a turn together end only it, and a player ends only their own', () => {
    const at = fighting(sit(game));
    const ending = { type: 'nextTurn', ...at.turnOf() };
    expect(at.ask(ending, player(at.idOf(second))).code).toBe('forbidden');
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
        .flatMap(({ event }) => event.round ?? []),
    ).toEqual([1, 2]);
    expect(three().ask({ type: 'previousTurn', ...three().turnOf() }).message).toMatch(/no earlier turn/);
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
