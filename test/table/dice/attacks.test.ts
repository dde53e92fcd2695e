import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/rules/chance';
import { OPENING_PENALTY } from '../../../src/rules/dice/pool';
import { faceCounts } from '../../../src/table/dice/model/tally';
import { planTest } from '../../../src/table/dice/plans/test';
import { stepsOf } from '../../../src/table/journal/entry-details';
import { outcomeOf, sentenceOf } from '../../../src/table/journal/entry-text';
import { byId } from '../../../src/table/model/ids';
import { aimOf } from '../../../src/table/plans/aiming';
import { fighting, recruit } from '../fight';
import { bin, edit, player, refTo, roll, sit, takeBack } from '../sit';

const WREN = player('wren');
const start = (options) => fighting(sit('dice'), options);
/** Wren rolls 4d8 + 2d6, the troll 3d12, and a goblin attacks with 2d8 and dodges with 1d8. */
const sabre = (at, targets, how) => ({
  ...roll('wren', 'swordplay', {}, how),
  aim: at.aim('Wren', targets, { weaponId: 'weapon' }),
});
const spear = (at, by, more, how) => ({ ...roll('goblin', 'spear', {}, how), aim: at.aim(by, ['Bram'], more) });
const club = (at, more) => ({ ...roll('troll', 'club'), aim: at.aim('Bridge', ['Bram'], more) });
const successes = (count, of) => Array.from({ length: of }, (_, index) => (index < count ? 5 : 1));
const counter = (at) => byId(at.sheet('bram').counters, 'health').value;
const asked = { promptIds: ['bram'] };
const type = (at, ...faces) => at.send({ type: 'enterFaces', actionId: at.table.actions[0].id, faces });

test('one roll meets each target’s own defence: the margin and the bonus come off, and a stalemate misses', () => {
  const at = start().throwing(...successes(1, 6), 1, 5);
  at.send(sabre(at, ['Goblin 1', 'Goblin 2']));
  expect(at.health('Goblin 1', 'Goblin 2', 'Goblin 3')).toEqual([2, 4, 4]);
  expect(sentenceOf(at.last)).toContain('hits Goblin 1: 2 damage, 2 of 4 left; misses Goblin 2. Hit.');
  expect(sentenceOf(at.log(WREN).at(-1))).toContain('hits Goblin 1: 2 damage, badly hurt; misses Goblin 2');
});

test.each([
  ['margin', 0],
  ['fixed', 3],
  ['none', 4],
])('with %s damage, a margin of 3 leaves a goblin %i', (damageRule, left) => {
  const at = start().throwing(...successes(3, 6), 1);
  at.table.damageRule = damageRule;
  expect(at.send(sabre(at, ['Goblin 1'])).health('Goblin 1')).toEqual([left]);
});

test('a defender with no Defense skill has value 0, and is not asked', () => {
  const at = start().send(edit('bram', 'defense', false, 'skills', 'dodge'));
  at.throwing(5, 5, 1).send(club(at, asked));
  expect([counter(at), at.table.actions]).toEqual([8, []]);
});

test('a seated player defends with a Defense skill, once, and the sheet’s counter follows', () => {
  const at = start();
  at.throwing(5, 5, 5).send(club(at, asked));
  const action = at.open('bram');
  expect(at.ask(roll('bram', 'brawling', {}, { action }), player('bram')).message).toMatch(/not a Defense skill/);
  at.throwing(5, 1)
    .send(roll('bram', 'dodge', {}, { action }), player('bram'))
    .send(roll('bram', 'dodge', {}, { action }));
  expect([counter(at), ...at.health('Bram')]).toEqual([8, 8]);
  at.send({ type: 'endFight', fightId: 'fight' });
  expect(counter(at)).toBe(8);
});

test('conditions and an Opening belong to one copy, and show in the working', () => {
  const at = start().give('Wren', 'dazed').give('Goblin 2', 'prone');
  at.send({ type: 'setOpening', characterId: at.idOf('Goblin 2'), open: true }).send(
    sabre(at, ['Goblin 1', 'Goblin 2']),
  );
  expect(at.last.side.test.inherent).toBe(-1);
  expect(at.last.attack.blows.map(({ defence }) => defence.test.soft)).toEqual([0, OPENING_PENALTY - 1]);
  expect(stepsOf(at.last)).toEqual(
    expect.arrayContaining(['Modifiers: Heirloom sabre, Dazed', 'Modifiers: Prone, Opening']),
  );
  at.tend(-9, 'Goblin 1', 'Goblin 2').send(spear(at, 'Goblin 1'));
  expect(at.table.openings).toEqual([at.idOf('Goblin 2')]);
  expect(at.send(spear(at, 'Goblin 2')).table.openings).toEqual([]);
  expect(at.send(takeBack(at.blow().id)).table.openings).toEqual([at.idOf('Goblin 2')]);
});

test('health follows a change of damage, a take-back and its Undo', () => {
  const at = start();
  const { id } = at.throwing(5, 5, 5, 1, 1).send(club(at)).last;
  const health = () => [counter(at), ...at.health('Bram')];
  expect(at.change(id, 'Bram', 2) && health()).toEqual([5, 5]);
  expect(at.send(takeBack(id)) && health()).toEqual([10, 10]);
  expect(at.undo() ?? health()).toEqual([5, 5]);
  expect(at.change(id, 'Bram', -9) && health()).toEqual([10, 10]);
  expect(outcomeOf(at.entry(id))).toBe('Miss');
});

test('damage past the last point is neither returned nor dealt again', () => {
  const at = start().throwing(...successes(6, 6), 1);
  const { id } = at.send(sabre(at, ['Goblin 1'])).last;
  expect(at.tend(-2, 'Goblin 1').change(id, 'Goblin 1', -1).health('Goblin 1')).toEqual([2]);
  expect(at.change(id, 'Goblin 1', -3).health('Goblin 1')).toEqual([3]);
});

test('damage by hand is undone on the sheet and the board', () => {
  const at = start().tend(3, 'Bram', 'Goblin 1');
  expect([counter(at), ...at.health('Goblin 1')]).toEqual([7, 1]);
  at.undo();
  expect([counter(at), ...at.health('Bram', 'Goblin 1')]).toEqual([10, 10, 4]);
});

test('a fight whose end is undone has the health that the sheets have by then', () => {
  const at = start();
  const { id } = at.throwing(5, 5, 5, 1, 1).send(club(at)).last;
  const undo = at.send({ type: 'endFight', fightId: 'fight' }).undoLater();
  at.send({ type: 'changeDamage', entryId: id, fighterId: 'bram', by: 1 });
  expect(at.send(undo).health('Bram')).toEqual([6]);
});

test.each([
  ['its target leaves', { type: 'leaveFight', fighterId: 'bram' }],
  ['its target is deleted', bin('bram')],
  ['the fight ends', { type: 'endFight', fightId: 'fight' }],
])(
  'an attack that waits for its defence is neither a hit nor a miss when %s, and waits again after Undo',
  (_, intent) => {
    const at = start();
    at.throwing(5, 5, 5).send(club(at, asked)).send(intent);
    expect([outcomeOf(at.blow()), at.table.actions]).toEqual(['Not answered', []]);
    at.undo();
    at.throwing(1, 1).send(roll('bram', 'dodge', {}, { action: at.open('bram') }));
    expect(counter(at)).toBe(7);
  },
);

test('a blow at a hero who has since become an NPC can be changed and taken back, and leaves their sheet alone', () => {
  const at = start();
  at.throwing(5, 5, 5, 1, 1).send(club(at));
  const { id: entryId } = at.blow();
  at.send({ type: 'mark', characterId: 'bram', mark: 'npc', value: true });
  at.send({ type: 'changeDamage', entryId, fighterId: 'bram', by: 1 }).send(takeBack(entryId));
  expect([at.entry(entryId).struck, counter(at)]).toEqual([true, 7]);
});

test('real dice: the last face of a defence is corrected without the attack, and each face counts once', () => {
  const at = start();
  type(type(at.send(spear(at, 'Goblin 1', {}, { real: true })), 5, 5), 1, 2);
  const { id, answered } = at.blow();
  expect(counter(at)).toBe(8);
  at.send({ type: 'takeBackAnswer', entryId: id, answerId: answered.actionId, reopenAs: 'again' });
  expect([counter(at), at.blow().outcome, at.table.actions[0].entering.faces]).toEqual([10, null, [1]]);
  expect(counter(type(at, 4))).toBe(9);
  expect(faceCounts(at.table.tallies.real, 6)).toEqual([1, 0, 0, 1, 0, 0]);
  at.send(takeBack(id));
  expect([sum(at.table.tallies.real), at.table.actions[0].entering.faces]).toEqual([0, [5]]);
});

describe('where the next turn follows an attack', () => {
  const goblins = () => start({ follow: true }).next(3);

  test('it waits for the defence', () => {
    const at = goblins();
    expect(at.send(spear(at, 'Goblin 1', asked)).turn()).toBe('1 Goblin 1');
    expect(at.send(roll('bram', 'dodge', {}, { action: at.open('bram') })).turn()).toBe('1 Goblin 2');
  });

  test('it does not follow one that was cancelled or taken back', () => {
    const at = goblins();
    at.send(spear(at, 'Goblin 1', {}, { real: true }));
    const actionId = at.open('goblin').id;
    expect(at.send({ type: 'stopEntering', actionId }).send({ type: 'cancel', actionId }).turn()).toBe('1 Goblin 1');
    expect(
      at
        .send(spear(at, 'Goblin 1', asked))
        .send(takeBack(at.blow().id))
        .turn(),
    ).toBe('1 Goblin 1');
  });

  test('it follows a group attack, in which each has its own conditions', () => {
    const at = goblins().give('Goblin 2', 'dazed');
    at.send(spear(at, 'Goblin 1', { allyIds: [at.idOf('Goblin 2')] }));
    expect(at.blow().side.modifiers).toEqual(['Dazed']);
    expect([at.turn(), at.fighter('Goblin 2').conditions]).toEqual(['1 Goblin 3', []]);
  });
});

describe('health is worked out from what stands', () => {
  /** The troll hits Bram by this margin. Gives the entry's id. */
  function hit(at, margin) {
    at.send(edit('troll', 'rank', margin, 'skills', 'club'));
    return at.throwing(...successes(margin, margin), 1, 1).send(club(at)).last.id;
  }
  const healthIs = (at, amount) =>
    at.send({ type: 'count', characterId: 'bram', counterId: 'health', how: 'to', amount });

  test('from 4, hits of 3 and 4 leave 0, and still 0 without the first', () => {
    const at = healthIs(start(), 4);
    const [first, second] = [hit(at, 3), hit(at, 4)];
    expect([counter(at), counter(at.send(takeBack(first))), counter(at.send(takeBack(second)))]).toEqual([0, 0, 4]);
  });

  test('from 10, a hit of 4, healing of 4 and a hit of 3 leave 7, with or without the first hit', () => {
    const at = start();
    const first = hit(at, 4);
    hit(at.tend(-4, 'Bram'), 3);
    expect([counter(at), counter(at.send(takeBack(first))), ...at.health('Bram')]).toEqual([7, 7, 7]);
  });

  test('a counter with no maximum gets its damage back', () => {
    const at = start().send(edit('bram', 'max', 0, 'counters', 'health'));
    const id = hit(at, 3);
    expect([counter(at), counter(at.send(takeBack(id)))]).toEqual([7, 10]);
  });
});

test('three conditions of soft -7 stop at the limit, for a defence and for the order', () => {
  const at = start();
  for (const id of ['prone', 'frightened', 'inspired']) at.give('Goblin 1', id, { modifier: -7 });
  expect(at.send(sabre(at, ['Goblin 1'])).last.attack.blows[0].defence.test.soft).toBe(-20);
  at.send({ type: 'rollForOrder', actionId: 'order', skill: 'Dodge', attribute: '', promptIds: [], real: false });
  expect(at.last.outcome).toBe('success');
});

describe('a group attack', () => {
  function gang(count, options) {
    const at = start({ recruits: [recruit('bram'), recruit('goblin', count)], ...options }).next();
    return [at, { allyIds: at.table.fight.fighters.slice(2).map(({ id }) => id) }];
  }
  const attacks = (at) => at.log().filter(({ attack, struck }) => attack && !struck);

  test('by 30 copies is one command, which uses each one’s turn once', () => {
    const [at, allies] = gang(30);
    at.send(edit('bram', 'max', 500, 'counters', 'health')).tend(-500, 'Bram');
    expect(new Set(attacks(at.send(spear(at, 'Goblin 1', allies))).map(({ name }) => name)).size).toBe(30);
    expect([at.next().turn(), at.next().turn(), at.next().turn()]).toEqual([
      '2 Bram Hollis',
      '2 Goblin 1',
      '2 Goblin 2',
    ]);
  });

  test('is taken back whole, with its defences and its turns', () => {
    const [at, allies] = gang(3, { follow: true });
    at.throwing(5, 5, 5, 5, 5, 5).send(spear(at, 'Goblin 1', { ...allies, ...asked }));
    while (at.table.actions.length > 0) at.throwing(1, 1).send(roll('bram', 'dodge', {}, { action: at.open('bram') }));
    expect([counter(at), at.turn()]).toEqual([4, '2 Bram Hollis']);
    at.send(takeBack(at.blow().id));
    expect([counter(at), at.turn(), attacks(at)]).toEqual([10, '1 Goblin 1', []]);
    expect(
      at
        .send({ type: 'cancel', actionId: at.open('goblin').id })
        .next()
        .turn(),
    ).toBe('1 Goblin 2');
  });

  test('with real dice is not made twice when the first roll is begun again', () => {
    const [at, allies] = gang(3);
    const action = refTo(at.send(spear(at, 'Goblin 1', allies, { real: true })).table.actions[0]);
    const { aimed } = planTest(at.view(), at.sheet('goblin'), at.table.actions[0], {});
    at.send({ type: 'stopEntering', actionId: action.id });
    at.send({ ...roll('goblin', 'spear', {}, { action, real: true }), aim: aimOf(aimed, []) });
    expect(at.table.actions).toHaveLength(3);
  });
});

test('a player’s attack outside their turn waits until the GM lets it through', () => {
  const at = start({ follow: true }).next();
  const action = refTo(at.send(sabre(at, ['Goblin 1']), WREN).table.actions[0]);
  at.send(sabre(at, ['Goblin 1'], { action }), WREN);
  expect([at.blow(), at.table.actions]).toMatchObject([
    undefined,
    [{ stage: 'declared', purpose: { kind: 'attack' } }],
  ]);
  expect(at.ask({ type: 'letThrough', actionId: action.id }, WREN).kind).toBe('forbidden');
  at.send({ type: 'letThrough', actionId: action.id }).send(sabre(at, ['Goblin 1'], { action }), WREN);
  expect([at.blow().name, at.turn()]).toEqual(['Wren Ashdown', '1 Bram Hollis']);
});

test('Take back leaves nothing of an attack: its turn, an expired condition, a reveal or the end of an Opening', () => {
  const at = start({ follow: true, recruits: [recruit('wren'), recruit('troll', 1, true), recruit('goblin')] });
  at.send({ type: 'joinFight', recruits: [recruit('bram')] })
    .give('Bridge', 'dazed')
    .next();
  at.send({ type: 'setOpening', characterId: 'troll', open: true });
  const state = ({ fight, roster, openings } = at.table) => [
    { ...fight, progress: null },
    roster,
    openings,
    counter(at),
  ];
  const [before, lines] = [state(), at.log().length];
  expect(at.throwing(5, 5, 1, 1).send(club(at)).turn()).toBe('1 Goblin');
  expect(at.send(takeBack(at.blow().id)) && state()).toEqual(before);
  expect(at.log().slice(lines)).toMatchObject([{ event: { type: 'openingEnded' }, struck: true }, { struck: true }]);
});
