import { describe, expect, test } from 'vitest';
import { draft, edit, judge, oppose, play, player, roll, sit, takeBack, undoable } from '../sit';

const answer = (at, id) => at.send(roll(id, 'dodge', {}, { action: at.open(id) }), player(id));
const takeBackAnswer = ({ id, answered }, reopenAs = 'again') => ({
  type: 'takeBackAnswer',
  entryId: id,
  answerId: answered.actionId,
  reopenAs,
});

describe('of two attacks that were answered out of order', () => {
  function fought() {
    const at = sit('dice').send(roll('troll', 'club')).send(oppose(1, 'wren'));
    at.send(roll('troll', 'club')).send(oppose(2, 'bram'));
    return answer(answer(at, 'bram'), 'wren');
  }

  test('one answer is struck without its attack, and asked for again', () => {
    const at = fought();
    const [first, second] = at.log();
    expect(at.send(takeBackAnswer(first)).log()).toEqual([
      { ...first, answer: null, answered: null, outcome: null, struckAnswers: [first.answer] },
      second,
    ]);
    expect(at.view(player('wren')).actions).toMatchObject([{ purpose: { kind: 'answer', entryId: 1 } }]);
    expect(answer(at, 'wren').entry(1).outcome).not.toBeNull();
  });

  test('Undo gives that answer back, unless there is a new one', () => {
    const at = fought();
    const before = at.log();
    expect(at.send(takeBackAnswer(at.entry(1))).undo()).toBeUndefined();
    expect([at.log(), at.table.actions]).toEqual([before, []]);
    const undo = at.send(takeBackAnswer(at.entry(1), 'later')).undoLater();
    expect(answer(at, 'wren').ask(undo).message).toMatch(/moved on/);
  });

  test('a late take-back of an answer leaves the answer that followed it', () => {
    const at = fought();
    const late = takeBackAnswer(at.entry(1), 'late');
    answer(at.send(takeBackAnswer(at.entry(1))), 'wren');
    expect(at.ask(late).message).toBe('That answer was taken back.');
    expect(at.entry(1).answer).not.toBeNull();
  });

  test('the earlier attack is struck alone, and reopens against the same opponent', () => {
    const at = fought().send(takeBack(1));
    expect(at.log()).toMatchObject([{ struck: true }, { struck: false }]);
    expect(at.table.actions).toMatchObject([{ characterId: 'troll', opponent: { characterId: 'wren' } }]);
  });
});

describe.each([
  ['dice', 'wren', 'might', (action) => roll('wren', 'notice', {}, { action })],
  ['cards', 'isolde', 'physique', (action) => play('isolde', 'essence', ['hearts 6'], { action })],
])('a take-back in the %s game', (game, characterId, attributeId, resolve) => {
  const action = draft(characterId);
  function resolved() {
    const at = game === 'cards' ? sit(game).stack('isolde', ['hearts 6']) : sit(game);
    return at.send({ type: 'setAttribute', action, attributeId }).send(resolve(action)).send(judge(1, 12));
  }

  test('reopens the action with its ruling, which the first command cannot resolve again', () => {
    const at = resolved().send(takeBack(1)).send(resolve(action));
    expect(at.table.actions).toMatchObject([{ characterId, difficulty: 12, ruledId: attributeId }]);
    at.send(resolve(at.open(characterId)));
    expect(at.log()).toMatchObject([{ struck: true }, { struck: false, difficulty: 12 }]);
  });

  test('is undone whole', () => {
    const at = resolved();
    const before = { table: undoable(at.table), log: at.log() };
    expect(at.send(takeBack(1)).undo()).toBeUndefined();
    expect({ table: undoable(at.table), log: at.log() }).toEqual(before);
  });

  test('cannot be undone once the action has a new result', () => {
    const at = resolved().send(takeBack(1));
    const undo = at.undoLater();
    expect(at.send(resolve(at.open(characterId))).ask(undo).message).toMatch(/moved on/);
  });

  test('can still be undone after it arrives twice', () => {
    const intent = takeBack(1);
    const at = resolved().send(intent);
    const undo = at.undoLater();
    expect(at.send(intent).send(undo).last.struck).toBe(false);
  });
});

test('the GM’s own dice, taken back, leave no action that nobody can roll', () => {
  const at = sit('dice').send({ type: 'rollDice', actionId: 'dice', dice: [6], real: false, secret: false });
  expect(at.send(oppose(1, 'wren')).send(takeBack(1)).table.actions).toEqual([]);
});

test('a play is taken back after another hand has changed', () => {
  const at = sit('cards').stack('isolde', ['hearts 6']);
  const { cards } = at.hand('isolde');
  at.send(play('isolde', 'essence', ['hearts 6'])).send(edit('tobias', 'handSize', 6));
  expect(at.send(takeBack(1)).hand('isolde').cards).toEqual(cards);
});

test.each([
  ['dice', 'wren', 'might'],
  ['cards', 'isolde', 'essence'],
])('an automatic success in the %s game, taken back, has its whole ruling again', (game, id, attributeId) => {
  const at = sit(game);
  const action = draft(id);
  at.send({ type: 'setAttribute', action, attributeId });
  at.send(game === 'dice' ? oppose(action, 'troll', 'dodge') : judge(action, 12));
  const [ruled] = at.table.actions;
  at.send({ type: 'grant', action });
  const [seen] = at.log(player(id));
  expect(seen.kind).toBe('granted');
  expect(at.send(takeBack(seen.id)).table.actions).toEqual([{ ...ruled, id: expect.any(String) }]);
});
