import { describe, expect, test } from 'vitest';
import { plainChoice } from '../../../src/table/dice/model/setup';
import { bin, draft, judge, oppose, play, player, roll, sit } from '../sit';

const WREN = player('wren');
const declare = (action, words, skillId = 'athletics') => ({
  type: 'declareTest',
  action,
  words,
  attributeId: null,
  choice: plainChoice(skillId),
});
const call = (action, skill, difficulty = 3) => ({
  type: 'callTest',
  actions: [action],
  words: 'Look out',
  difficulty,
  skill,
  attribute: '',
  kind: 'standard',
});
const rollFor = (action, skillId) => roll(action.characterId, skillId, {}, { action });

describe('a declaration is a new action that waits for a ruling', () => {
  test.each([
    ['another', (at, first) => at.send(declare(first, 'I vault'), WREN).send(judge(first, 3))],
    ['a call', (at, first) => at.send(call(first, 'Notice'))],
  ])('after %s', (_, begin) => {
    const [at, first, second] = [sit('dice'), draft('wren'), draft('wren')];
    begin(at, first).send({ type: 'setAttribute', action: first, attributeId: 'presence' });
    expect(at.send(declare(second, 'I hide'), WREN).table.actions).toMatchObject([
      { id: first.id, difficulty: 3, ruledId: 'presence' },
      { id: second.id, words: 'I hide', stage: 'declared', difficulty: null, ruledId: null },
    ]);
  });
});

test('a call leaves a waiting declaration, and takes nothing from it', () => {
  const [at, declared, called] = [sit('cards').stack('isolde', ['clubs 4']), draft('isolde'), draft('isolde')];
  at.send({ type: 'declarePlay', action: declared, words: 'I sail', attributeId: 'essence', skillId: 'sailing' });
  at.send({ type: 'callPlay', actions: [called], words: 'Hold on', difficulty: 12, attributeId: 'essence' });
  at.send(play('isolde', 'essence', ['clubs 4'], { action: called }), player('isolde'));
  expect(at.last).toMatchObject({ words: 'Hold on', skill: null, target: 12 });
  expect(at.table.actions).toMatchObject([{ words: 'I sail', skillId: 'sailing', difficulty: null }]);
});

test('a called test keeps its skill through an answer with another', () => {
  const called = draft('wren');
  const at = sit('dice').send(call(called, 'Notice')).send(roll('troll', 'club')).send(oppose(1, 'wren'));
  at.send(rollFor(at.open('wren'), 'dodge'), WREN).send(rollFor(called, 'dodge'), WREN);
  expect(at.log()).toMatchObject([{ answer: { skill: 'Dodge' } }, { side: { skill: 'Notice' }, difficulty: 3 }]);
});

test('a called skill that the sheet lacks is named to the player', () => {
  const at = sit('dice').send(call(draft('wren'), 'Herblore'));
  expect(at.view(WREN).actions).toMatchObject([{ lacking: ['Herblore'], choice: { skillId: '-no-skill-' } }]);
});

test('an attribute that the GM chose with no declaration binds the player', () => {
  const dice = sit('dice').send({ type: 'setAttribute', action: draft('wren'), attributeId: 'presence' });
  dice.send(roll('wren', 'notice', { attributeId: 'might' }, { action: dice.open('wren') }), WREN);
  expect(dice.last.side.attribute).toBe('Presence');
  const cards = sit('cards').stack('isolde', ['clubs 4']);
  cards.send({ type: 'setAttribute', action: draft('isolde'), attributeId: 'physique' });
  cards.send(play('isolde', 'essence', ['clubs 4'], { action: cards.open('isolde') }), player('isolde'));
  expect(cards.last.attribute.name).toBe('Physique');
});

describe('a roll that arrives late', () => {
  test('does not answer a test that was called since', () => {
    const stalled = roll('wren', 'athletics');
    const at = sit('dice')
      .send(call(draft('wren'), 'Notice'))
      .send(stalled, WREN);
    expect(at.last).toMatchObject({ side: { skill: 'Athletics' }, words: '', difficulty: null });
    expect(at.table.actions).toMatchObject([{ words: 'Look out' }]);
  });

  test('does nothing if its action has a result, and is refused if that was cancelled', () => {
    const [rolled, cancelled] = [draft('wren'), draft('wren')];
    const at = sit('dice').send(call(cancelled, 'Notice')).send({ type: 'cancel', actionId: cancelled.id });
    at.send(rollFor(rolled, 'notice')).send(rollFor(rolled, 'dodge'), WREN);
    expect(at.ask(rollFor(cancelled, 'notice'), WREN).message).toBe('That action is no longer open.');
    expect(at.log()).toMatchObject([{ side: { skill: 'Notice' } }]);
  });
});

test('a ruling that a roll has overtaken follows its action, and not the latest', () => {
  const action = draft('wren');
  const at = sit('dice').send(rollFor(action, 'notice')).send(roll('wren', 'dodge')).send(judge(action, 2));
  expect(at.log()).toMatchObject([{ difficulty: 2 }, { difficulty: null }]);
});

describe.each([
  ['an answer is cancelled', 'wren', ({ table }) => ({ type: 'cancel', actionId: table.actions[0].id })],
  ['the answerer is deleted', 'wren', () => bin('wren')],
  ['an NPC who answers with real dice is deleted', 'troll', () => bin('troll')],
])('when %s', (_, answerer, end) => {
  function ended() {
    const at = sit('dice')
      .send(roll('bram', 'brawling'))
      .send(oppose(1, answerer, 'dodge', true));
    const waiting = structuredClone({ actions: at.table.actions, last: at.last });
    return { at: at.send(end(at)), waiting };
  }

  test('the roll is unopposed, and can be judged', () => {
    const { at } = ended();
    expect(at.table.actions).toEqual([]);
    expect(at.last).toMatchObject({ opponent: null, outcome: null });
    expect(at.send(judge(1, 200)).last.outcome).toBe('failure');
  });

  test('Undo asks for the answer again', () => {
    const { at, waiting } = ended();
    expect(at.undo()).toBeUndefined();
    expect({ actions: at.table.actions, last: at.last }).toEqual(waiting);
  });

  test('Undo is refused once the roll is judged, until the verdict is undone', () => {
    const { at } = ended();
    const undo = at.undoLater();
    expect(at.send(judge(1, 2)).ask(undo).message).toMatch(/moved on/);
    expect([at.undo(), at.ask(undo)]).toEqual([undefined, undefined]);
  });
});
