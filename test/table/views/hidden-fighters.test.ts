import { describe, expect, test } from 'vitest';
import { DECKS } from '../../../src/rules/cards/decks';
import { suggestMapping } from '../../../src/table/cards/model/sheet';
import { aimOf, fighting, recruit } from '../fight';
import { draft, play, player, roll, sit } from '../sit';

describe.each(['dice', 'cards'])('in the %s game', (game) => {
  /** The heroes and the small NPCs, with or without the big one hidden at a place in the order. */
  function table(place, follow) {
    const at = sit(game);
    // This deck turns a card as each round begins.
    if (game === 'cards')
      at.send({
        type: 'changeDeck',
        deck: 'superhero',
        mapping: suggestMapping(at.table.attributes, DECKS.superhero.attributes),
      }).table.extras = ['exchange'];
    const [first, second, big, small] = at.table.roster.map(({ id }) => id);
    fighting(at, { follow, recruits: [recruit(first), recruit(second), recruit(small, 2)] });
    if (place === null) return at;
    at.send({ type: 'joinFight', recruits: [recruit(big, 1, true)] });
    const { id, name } = at.table.fight.fighters.at(-1);
    at.send({ type: 'moveFighter', fighterId: id, by: place - 4 });
    return at.give(name, 'dazed').tend(1, name);
  }

  /** What players are given after each turn that they see. They end their own, whoever is truly acting. */
  function evening(at) {
    const seat = player(at.table.roster[0].id);
    return Array.from({ length: 9 }, () => {
      const turn = at.turnOf(seat);
      if (at.table.roster.some(({ id }) => id === turn.turnId))
        at.send({ type: 'nextTurn', ...turn }, player(turn.turnId));
      else while (at.turnOf(seat).turnId === turn.turnId) at.next();
      return [at.view(seat), at.log(seat), at.view({ role: 'screen' })];
    });
  }

  test.each([0, 1, 2, 4])('a fighter hidden at place %i changes nothing that players get', (place) => {
    expect(evening(table(place, false))).toEqual(evening(table(null, false)));
  });

  const attack = (at, id, targetId) => ({
    ...(game === 'dice'
      ? roll(id, at.sheet(id).skills[0].id)
      : { ...play(id, 'strength', []), cards: at.hand(id).cards.slice(0, 1) }),
    aim: aimOf(id, [targetId]),
  });

  test('the turn follows a player’s attack while a hidden fighter is acting, who keeps its own', () => {
    const at = table(1, true).next();
    const [, second, , small] = at.table.fight.fighters.filter(({ hidden }) => !hidden);
    expect(at.send(attack(at, second.id, small.id), player(second.id)).turn()).toBe(`1 ${at.table.roster[2].name}`);
    expect(at.turnOf(player(second.id))).toEqual({ round: 1, turnId: at.table.fight.fighters[3].id });
  });

  test('a hidden fighter’s deed is secret, and uses its turn even if a player goes ahead', () => {
    const at = table(1, false).next();
    const [big, seat] = [at.table.roster[2].id, player(at.table.roster[1].id)];
    const seen = () => [at.view(seat), at.log(seat)];
    const before = seen();
    at.send(game === 'dice' ? roll(big, 'club') : { type: 'grant', action: draft(big) });
    expect(seen()).toEqual(before);
    expect(at.send({ type: 'nextTurn', ...at.turnOf(seat) }, seat).turn()).toMatch(/^1 \w+ 1$/);
  });

  test('a player who names a hidden fighter is answered as for nobody, and the GM’s attack shows it', () => {
    const at = table(4, false);
    const [{ id }, hidden] = [at.table.roster[0], at.table.fight.fighters.at(-1)];
    const refusal = at.ask(attack(at, id, hidden.id), player(id));
    expect([refusal.kind, refusal]).toEqual(['fighterGone', at.ask(attack(at, id, 'nobody'), player(id))]);
    expect(
      at
        .send(attack(at, id, hidden.id))
        .view(player(id))
        .fight.fighters.at(-1),
    ).toMatchObject({ name: hidden.name, health: null });
  });
});

describe('copies are numbered as players meet them', () => {
  const seen = (at) => at.view(player('wren')).fight.fighters.flatMap(({ npc, name }) => (npc ? name : []));
  const names = (at) => at.table.fight.fighters.slice(1).map(({ name }) => name);
  const ambush = () => fighting(sit('dice'), { recruits: [recruit('wren'), recruit('goblin', 3, true)] });
  const setHidden = (at, place, hidden) =>
    at.send({ type: 'changeFighter', fighterId: at.table.fight.fighters[place].id, hidden });

  test('when some join in the open after hidden ones', () => {
    const at = ambush().send({ type: 'joinFight', recruits: [recruit('goblin', 2)] });
    expect(seen(at)).toEqual(['Goblin 1', 'Goblin 2']);
    expect(names(at)).toEqual(['Goblin 3', 'Goblin 4', 'Goblin 5', 'Goblin 1', 'Goblin 2']);
  });

  test('when they come out one by one, and one that hides again keeps its number', () => {
    const at = setHidden(ambush(), 3, false);
    expect(seen(at)).toEqual(['Goblin']);
    setHidden(at, 3, true);
    setHidden(at, 2, false);
    expect(seen(at)).toEqual(['Goblin 2']);
    expect(names(setHidden(at, 3, false))).toEqual(['Goblin 3', 'Goblin 2', 'Goblin']);
  });

  test('when one attacks from hiding', () => {
    const at = ambush();
    at.send({ ...roll('goblin', at.sheet('goblin').skills[0].id), aim: at.aim('Goblin 3', ['Wren']) });
    expect(JSON.stringify([at.view(player('wren')), at.log(player('wren'))])).not.toMatch(/Goblin \d/);
    expect(seen(at)).toEqual(['Goblin']);
  });
});
