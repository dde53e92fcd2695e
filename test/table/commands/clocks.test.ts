import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge, play, player, roll, sit, takeBack } from '../sit';
import { wander } from '../wander';

const clock = (id, rest) => ({ id, name: id, size: 2, filled: 0, hidden: false, ...rest });
const CLOCKS = { success: clock('goal'), failure: clock('peril', { hidden: true }) };
const called = (...ids) => ({ actions: ids.map((id) => ({ id: `call-${id}`, characterId: id })), words: 'Run' });
const notice = (rest) => ({
  type: 'callTest',
  ...called('wren', 'bram'),
  difficulty: 1,
  skill: 'Notice',
  attribute: '',
  kind: 'standard',
  atOnceIds: ['wren', 'bram'],
  ...CLOCKS,
  ...rest,
});
const filled = (at, seat) => at.view(seat).clocks.map(({ filled }) => filled);
const oneEach = () => sit('dice').throwing(5, 1, 1, 1, 1).send(notice());

test('a call starts its clocks, rolls at once, and fills a segment for each result', () => {
  const at = oneEach();
  expect(at.log()).toMatchObject([
    { name: 'Wren Ashdown', outcome: 'success', call: { size: 2 }, filled: { name: 'goal', full: false } },
    { name: 'Bram Hollis', outcome: 'failure', call: { id: at.entry(1).call.id }, filled: { name: 'peril' } },
  ]);
  expect([filled(at), at.table.actions]).toEqual([[1, 1], []]);
});

test('a player learns nothing of a hidden clock', () => {
  const at = oneEach();
  expect(filled(at, player('bram'))).toEqual([1]);
  expect(JSON.stringify([at.view(player('bram')), at.log(player('bram'))])).not.toContain('peril');
});

test('a seated player is asked, and a hero who lacks the skill rolls one die', () => {
  const seated = sit('dice').send(notice({ atOnceIds: ['bram'] }));
  expect(seated.table.actions).toMatchObject([{ characterId: 'wren' }]);
  const lacking = sit('dice').send(notice({ skill: 'Stealth' }));
  expect(lacking.last).toMatchObject({ characterId: 'bram', side: { skill: 'No skill', test: { rank: 1, die: 10 } } });
});

test('a changed verdict moves its segment, and Undo moves it back', () => {
  const at = oneEach().send(judge(1, 3));
  expect(filled(at)).toEqual([0, 2]);
  expect(at.undo()).toBeUndefined();
  expect(filled(at)).toEqual([1, 1]);
});

test('one result of a group goes back alone, and is rolled again within the group', () => {
  const at = oneEach().send(takeBack(2));
  expect([at.log().map(({ struck }) => struck), filled(at)]).toEqual([
    [false, true],
    [1, 0],
  ]);
  at.throwing(5, 5).send(roll('bram', 'notice', {}, { action: at.open('bram') }));
  expect(at.last).toMatchObject({ call: { id: at.entry(1).call.id }, filled: { name: 'goal', full: true } });
});

test('a full clock stays full when a spare success is taken back', () => {
  const at = sit('dice')
    .throwing(5, 5, 5, 5, 5)
    .send(notice({ success: clock('goal', { filled: 1 }) }));
  expect(filled(at.send(takeBack(2)))).toEqual([2, 0]);
  expect(filled(at.send(takeBack(1)))).toEqual([1, 0]);
});

test('an NPC answers each roll of an opposed call, or the call is refused by name', () => {
  const at = sit('dice')
    .throwing(5, 5, 1, 1, 1, 1, 1)
    .send(notice({ opponentId: 'troll' }));
  expect(at.log().map(({ outcome }) => outcome)).toEqual(['success', 'stalemate']);
  expect(filled(at)).toEqual([1, 0]);
  expect(sit('dice').ask(notice({ opponentId: 'goblin' })).message).toBe('Goblin has no Notice skill to answer with.');
});

test('with cards, a called play against an NPC fills its clock', () => {
  const at = sit('cards').stack('isolde', ['clubs 2']);
  const attributeId = at.table.attributes[3].id;
  const opponent = { kind: 'characters', characterIds: ['ferryman'], attributeId: null };
  at.send({ type: 'callPlay', ...called('isolde'), difficulty: 4, attributeId, opponent, ...CLOCKS });
  at.send(play('isolde', attributeId, ['clubs 2'], { action: at.open('isolde') }), player('isolde'));
  expect([at.last, filled(at)]).toMatchObject([{ total: 10, target: 13, outcome: 'failure' }, [0, 1]]);
});

test('by hand a clock stays between empty and full, and a table holds fifty', () => {
  const at = sit('dice').send({ type: 'addClock', clock: clock('goal') });
  expect(filled(at.send({ type: 'fillClock', clockId: 'goal', by: 5 }))).toEqual([2]);
  expect(filled(at.send({ type: 'fillClock', clockId: 'goal', by: -5 }))).toEqual([0]);
  expect(at.ask({ type: 'addClock', clock: clock('long', { size: 25 }) }).message).toMatch(/from 2 to 24/);
  for (let count = 1; count < 50; count++) at.send({ type: 'addClock', clock: clock(`clock${count}`) });
  expect(at.ask({ type: 'addClock', clock: clock('more') }).message).toBe('A table can have at most 50 clocks.');
});

test.each(['dice', 'cards'])('in the %s game, a clock always counts the results that stand', (game) => {
  fc.assert(
    fc.property(fc.noShrink(fc.integer()), (seed) => {
      const { table, records } = wander(game, seed, 120);
      for (const { id, filled } of table.clocks) {
        const outcomes = id === 'goal' ? ['success', 'automatic'] : ['failure'];
        const standing = records.entries.filter((each) => each.call && !each.struck && outcomes.includes(each.outcome));
        expect(filled).toBe(standing.length);
      }
    }),
    { numRuns: 20 },
  );
});
