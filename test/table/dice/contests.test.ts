import * as v from 'valibot';
import { expect, test } from 'vitest';
import { journalOf } from '../../../src/storage/files/journal';
import { NO_SKILL } from '../../../src/table/dice/model/setup';
import { EntrySchema } from '../../../src/table/entry';
import { stepsOf } from '../../../src/table/journal/entry-details';
import { sentenceOf } from '../../../src/table/journal/entry-text';
import { matcher } from '../../../src/table/journal/log-search';
import { WHOLE_LOG } from '../../../src/table/log-query';
import { bin, player, roll, sit, takeBack } from '../sit';

const some = (id, count = 1, hidden = false) => ({ id, count, hidden });
const called = { actionId: 'c', skill: 'Notice', attribute: 'Wits', promptIds: [], real: false };
const contest = (more) => ({
  type: 'callContest',
  ...called,
  kind: 'standard',
  words: '',
  fighterIds: [],
  others: [some('wren'), some('bram'), some('goblin', 2)],
  ...more,
});
const order = (more) => ({ type: 'rollForOrder', ...called, ...more });
const entryOf = (at, seat) => at.log(seat).findLast(({ kind }) => kind === 'contest');
const names = (at) => at.table.fight.fighters.map(({ name }) => name.split(' ')[0]);
const fighting = () =>
  sit('dice').send({
    type: 'startFight',
    fightId: 'f',
    recruits: [some('wren'), some('bram'), some('troll'), some('goblin', 1, true)],
    follow: false,
    realDice: false,
  });
// Wren 3d10, Bram 2d8, and a goblin one d6.
const WREN_WINS = [4, 5, 1, 4, 1, 5, 1];
// Wren 5, Bram 6, the troll 2 and the goblin 6.
const BRAM_FIRST = [5, 1, 1, 6, 1, 2, 6];

test('one entry ranks everyone, and a repeat of the call does nothing', () => {
  const at = sit('dice')
    .throwing(...WREN_WINS)
    .send(contest())
    .send(contest());
  expect(at.log()).toHaveLength(1);
  expect(sentenceOf(at.last)).toBe(
    'Contest: Notice, Wren Ashdown wins (Wren Ashdown: 2, Bram Hollis: 1, Goblin 1: 1, Goblin 2: 0). Decided.',
  );
  expect(stepsOf(at.last)).toEqual(
    expect.arrayContaining([
      'Place 2: Goblin 1, 1 success',
      'Place 4: Goblin 2, 0 successes',
      'No skill 1 with Wits d6',
    ]),
  );
  expect(v.parse(EntrySchema, at.last)).toEqual(at.last);
  expect(journalOf('T', at.log())).toContain('Place 1: Wren Ashdown, 2 successes');
});

test('a tie at the top is a stalemate for those in it, and the rest lose', () => {
  const at = sit('dice').throwing(4, 1, 1, 4, 1, 1, 1).send(contest());
  expect(sentenceOf(at.last)).toMatch(/Wren Ashdown and Bram Hollis tie .* Stalemate\.$/);
  const finds = (characterId, filter) => matcher({ ...WHOLE_LOG, characterId, filter })(at.last);
  expect([finds('wren', 'all'), finds('wren', 'failure'), finds('goblin', 'failure'), finds('troll', 'all')]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('players are not told an unknown NPC’s name until the GM shows it', () => {
  const at = sit('dice').send(contest({ promptIds: ['wren'] }));
  expect(JSON.stringify([at.log(player('wren')), at.view(player('wren'))])).not.toMatch(/goblin/i);
  at.send({ type: 'showOpponents', entryId: 1 });
  expect(sentenceOf(entryOf(at, player('wren')))).toContain('Goblin 2');
});

test('a seated player is asked, and is held to the skill and the kind of test', () => {
  const at = sit('dice')
    .throwing(3, 2, 1, 1)
    .send(contest({ promptIds: ['wren'], kind: 'excellency' }));
  expect(sentenceOf(at.last)).toContain('Waiting for Wren Ashdown');
  at.throwing(9, 1, 1).send(
    roll('wren', 'swordplay', { attributeId: 'presence' }, { action: at.open('wren') }),
    player('wren'),
  );
  expect(at.last.contestants[0].side).toMatchObject({ skill: 'Notice', attribute: 'Wits', value: 9 });
  expect([at.log().length, at.last.outcome, at.table.actions]).toEqual([1, 'success', []]);
});

test('one die of an attribute is for contests alone', () => {
  expect(sit('dice').ask(roll('wren', NO_SKILL.id)).message).toBe('Choose a skill to roll.');
});

test('whoever is cancelled or deleted withdraws, and Undo asks again', () => {
  const at = sit('dice')
    .throwing(5, 1)
    .send(contest({ promptIds: ['wren', 'bram'] }));
  at.send(bin('bram')).send({ type: 'cancel', actionId: at.open('wren').id });
  expect(sentenceOf(at.last)).toContain('Goblin 1 wins');
  expect(stepsOf(at.last)).toContain('Bram Hollis withdrew');
  expect(at.undo()).toBeUndefined();
  expect(sentenceOf(at.last)).toContain('Waiting for Wren Ashdown');
});

test('a take-back closes the rolls that wait, and uncounts real dice', () => {
  const at = sit('dice');
  const before = structuredClone(at.table.tallies);
  at.send(contest({ real: true })).send({ type: 'enterFaces', actionId: at.table.actions[0].id, faces: [4, 5, 1] });
  expect(at.table.tallies).not.toEqual(before);
  at.send(takeBack(1));
  expect([at.last.struck, at.table.actions, at.table.tallies]).toEqual([true, [], before]);
});

test.each([
  [{ others: [some('wren')] }, 'A contest takes from 2 to 100 characters.'],
  [{ others: [some('wren'), some('goblin', 100)] }, 'A contest takes from 2 to 100 characters.'],
  [{ fighterIds: ['wren'] }, 'The fight is over.'],
])('a bad call is refused', (more, message) => {
  expect(sit('dice').ask(contest(more)).message).toBe(message);
});

test('in a fight conditions count, the order stays, and a hidden fighter cannot take part', () => {
  const at = fighting();
  const fighterIds = at.table.fight.fighters.map(({ id }) => id);
  expect(at.ask(contest({ fighterIds, others: [] })).message).toMatch(/hidden/);
  at.send({ type: 'giveCondition', fighterIds: ['wren'], condition: at.table.conditions[0] });
  at.throwing(1, 1, 4, 4, 1).send(contest({ fighterIds: fighterIds.slice(0, 3), others: [] }));
  expect(at.last.contestants[0].side.modifiers).toEqual(['Dazed']);
  expect(names(at)).toEqual(['Wren', 'Bram', 'Bridge', 'Goblin']);
});

test('a roll for order keeps ties in their order and gives the first turn, and a take-back restores both', () => {
  const at = fighting()
    .throwing(...BRAM_FIRST)
    .send(order());
  expect([names(at), at.table.fight.turnId]).toEqual([['Bram', 'Goblin', 'Wren', 'Bridge'], 'bram']);
  at.send(takeBack(at.last.id));
  expect([names(at), at.table.fight.turnId]).toEqual([['Wren', 'Bram', 'Bridge', 'Goblin'], 'wren']);
  expect(at.undo()).toBeUndefined();
  expect(at.table.fight.turnId).toBe('bram');
});

test.each([
  ['goes to whoever is first and has not acted', (at) => at, 'goblin'],
  ['stays with a fighter who has done something in it', (at) => at.send(roll('bram', 'notice')), 'bram'],
])('after a new order in the middle of a round, the turn %s', (_, act, characterId) => {
  const at = act(fighting().send({ type: 'nextTurn', round: 1, turnId: 'wren' }));
  const { fighters, turnId } = at.throwing(1, 1, 9, 1, 1, 2, 3).send(order()).table.fight;
  expect(names(at)).toEqual(['Wren', 'Goblin', 'Bridge', 'Bram']);
  expect(fighters.find(({ id }) => id === turnId).characterId).toBe(characterId);
});

test('a hidden fighter who wins the order is absent for players', () => {
  const at = fighting().throwing(5, 1, 1, 4, 1, 2, 6).send(order());
  expect(names(at)[0]).toBe('Goblin');
  const seen = [at.log(player('wren')), at.view(player('wren'))];
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`goblin|${at.table.fight.turnId}`, 'i'));
  expect(sentenceOf(entryOf(at, player('wren')))).toContain('Wren Ashdown is first');
  expect(seen[1].tallies).not.toEqual(at.view().tallies);
});

test('a roll for order waits for a player, is not called twice, and ends with the fight', () => {
  const at = fighting().send(order({ promptIds: ['wren'] }));
  expect(names(at)).toEqual(['Wren', 'Bram', 'Bridge', 'Goblin']);
  expect(at.ask(order({ actionId: 'again' })).message).toMatch(/still waiting/);
  at.send({ type: 'endFight', fightId: 'f' });
  expect(at.table.actions).toEqual([]);
  expect(stepsOf(entryOf(at))).toContain('Wren Ashdown withdrew');
});

test('a roll for order at the top of round 2 costs nobody the round', () => {
  const at = fighting();
  const next = () => at.send({ type: 'nextTurn', round: at.view().fight.round, turnId: at.view().fight.turnId });
  for (let turn = 0; turn < 4; turn++) next();
  at.throwing(...BRAM_FIRST).send(order());
  const { fighters } = at.table.fight;
  expect(fighters.map(() => [at.view().fight, next()][0])).toMatchObject(
    fighters.map(({ id }) => ({ round: 2, turnId: id })),
  );
});

test('a round’s own roll for order is taken back, and the turn before it is still the previous one', () => {
  const at = fighting().send({ type: 'setFightOptions', newOrder: { skill: 'Notice', attribute: 'Wits' } });
  at.send({ type: 'leaveFight', fighterId: at.table.fight.fighters[3].id });
  const turn = (type) => at.send({ type, round: at.view().fight.round, turnId: at.view().fight.turnId });
  at.throwing(...BRAM_FIRST.slice(0, 6));
  for (let done = 0; done < 3; done++) turn('nextTurn');
  expect([names(at), names(at.send(takeBack(at.last.id)))]).toEqual([
    ['Bram', 'Wren', 'Bridge'],
    ['Wren', 'Bram', 'Bridge'],
  ]);
  expect(turn('previousTurn').view().fight).toMatchObject({ round: 1, turnId: at.table.fight.fighters[2].id });
});
