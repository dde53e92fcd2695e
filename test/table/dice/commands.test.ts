import { describe, expect, test } from 'vitest';
import { buildPool } from '../../../src/rules/dice/pool';
import { parseDice } from '../../../src/table/dice/log/notation';
import { plainChoice } from '../../../src/table/dice/model/setup';
import { faceCounts } from '../../../src/table/dice/model/tally';
import { stepsOf } from '../../../src/table/journal/entry-details';
import { sentenceOf } from '../../../src/table/journal/entry-text';
import { draft, edit, judge, oppose, player, roll, sit, takeBack } from '../sit';

const opening = (characterId) => ({ type: 'setOpening', characterId, open: true });

test('a roll takes the sheet’s modifiers, and tells each step', () => {
  const at = sit('dice').throwing(8, 5, 3, 1, 8, 4, 2, 2, 6);
  at.send(judge(draft('wren'), 4));
  at.send(roll('wren', 'swordplay', { toggles: ['specialty'], soft: -1 }, { action: at.open('wren') }));
  expect(sentenceOf(at.last)).toBe('Wren Ashdown: Swordplay, 4 successes. Success.');
  expect(stepsOf(at.last)).toEqual([
    'Swordplay 4 with Agility d8',
    'Modifiers: Heirloom sabre, Single combat',
    'One-off: soft −1',
    'Inherent +1: 5 dice',
    'Static: 2d6',
    'Pool: 5d8 + 2d6, soft −1',
    'Rolled 8, 5, 3, 1, 8, 4, 2',
    'Soft penalty rerolls d8: 8 → 2',
    'Raises add d8: 6',
    'Value: 4 successes',
    '4 meets difficulty 4',
  ]);
  expect(faceCounts(at.view().tallies.app, 8)).toEqual([1, 1, 1, 0, 1, 1, 0, 2]);
});

test('a difficulty set ahead belongs to one action and clears on use', () => {
  const at = sit('dice').send(judge(draft('wren'), 2));
  expect(at.send(roll('bram', 'notice')).last.difficulty).toBeNull();
  expect(at.send(roll('wren', 'notice', {}, { action: at.open('wren') })).last.difficulty).toBe(2);
  expect(at.table.actions).toEqual([]);
  expect(at.send(roll('wren', 'notice')).last.outcome).toBeNull();
});

test('the GM’s ruling of the attribute stands over the player’s choice', () => {
  const at = sit('dice');
  const [action, choice] = [draft('wren'), plainChoice('athletics')];
  at.send({ type: 'declareTest', action, words: 'I vault', attributeId: 'presence', choice }, player('wren'));
  at.send({ type: 'setAttribute', action, attributeId: 'might' });
  at.send(roll('wren', 'athletics', { attributeId: 'presence' }, { action }), player('wren'));
  expect(at.last).toMatchObject({ words: 'I vault', side: { attribute: 'Might', overruled: 'Presence' } });
});

describe('an opposed test', () => {
  test.each([
    [[4, 1, 1, 1], 'success'],
    [[1, 1, 1, 1], 'stalemate'],
    [[1, 1, 4, 1], 'failure'],
  ])('with faces %j is a %s', (faces, outcome) => {
    const at = sit('dice');
    at.send(oppose(draft('bram'), [6, 6]));
    expect(at.throwing(...faces).send(roll('bram', 'notice', {}, { action: at.open('bram') })).last.outcome).toBe(
      outcome,
    );
  });

  test('waits for a player character to answer, with the same kind of test', () => {
    const at = sit('dice')
      .throwing(3, 7)
      .send(roll('bram', 'notice', { kind: 'excellency' }));
    at.send(oppose(1, 'wren', 'athletics'));
    expect(at.last.outcome).toBeNull();
    at.throwing(6, 2).send(roll('wren', 'athletics', {}, { action: at.open('wren') }), player('wren'));
    expect(at.log()).toMatchObject([{ outcome: 'success', side: { value: 7 }, answer: { value: 6 } }]);
  });
});

describe('an Opening', () => {
  test('is soft −2 on Defense, does not stack, and ends with the next action', () => {
    const at = sit('dice').send(opening('wren')).send(opening('wren'));
    expect(at.send(roll('wren', 'dodge')).last.side.test.soft).toBe(-2);
    expect(at.table.openings).toEqual(['wren']);
    expect(at.send(roll('wren', 'notice')).last.side.test.soft).toBe(0);
    expect(at.table.openings).toEqual([]);
  });

  test('outlasts an answer to someone else’s test', () => {
    const at = sit('dice').send(opening('wren')).send(roll('troll', 'club'));
    at.send(oppose(at.last.id, 'wren', 'swordplay'));
    expect(at.send(roll('wren', 'swordplay', {}, { action: at.open('wren') })).table.openings).toEqual(['wren']);
  });

  test('comes back with a take-back, and the entry stays, struck out', () => {
    const at = sit('dice').send(opening('wren')).send(roll('wren', 'notice'));
    at.send(takeBack(at.last.id));
    expect(at.table.openings).toEqual(['wren']);
    expect(at.log(player('bram')).at(-1).struck).toBe(true);
  });
});

describe('real dice', () => {
  const begun = (choice) => {
    const at = sit('dice').send(roll('bram', 'notice', choice, { real: true }));
    const actionId = at.table.actions[0].id;
    return { at, actionId, faces: (...faces) => at.ask({ type: 'enterFaces', actionId, faces }) };
  };

  test('are asked for at each reroll and raise, and the app rolls nothing', () => {
    const { at, faces } = begun({ soft: 1 });
    for (const typed of [[8, 2], [8], [8, 1]]) {
      faces(...typed);
      expect(at.log()).toEqual([]);
    }
    faces(5);
    expect(at.last.side).toMatchObject({ real: true, value: 4 });
    expect(at.last.side.dice.map((die) => die.faces)).toEqual([[8], [2, 8], [8], [1], [5]]);
    expect(faceCounts(at.view().tallies.app, 8)).toEqual(Array(8).fill(0));
  });

  test('refuse a face that the die lacks, or one too many', () => {
    const { at, faces } = begun();
    expect(faces(9).message).toBe('A d8 cannot show 9.');
    expect(faces(1, 2, 3).message).toMatch(/ends after 2/);
    expect(at.table.actions[0].entering.faces).toEqual([]);
  });

  test('take a bare value within the pool’s range', () => {
    const { at, actionId } = begun({ kind: 'excellency' });
    expect(at.ask({ type: 'enterValue', actionId, value: 9 }).message).toMatch(/at most 8/);
    expect(at.send({ type: 'enterValue', actionId, value: 7 }).last.side).toMatchObject({ value: 7, real: true });
  });
});

test.each([
  [edit('wren', 'rank', 300, 'skills', 'dodge'), 'skills 2 › rank must be a whole number from 1 to 100'],
  [edit('wren', 'rank', NaN, 'skills', 'dodge'), 'rank must be a whole number'],
  [edit('wren', 'name', 'x'.repeat(201)), 'name must be at most 200 characters'],
  [edit('wren', 'notes', 'x'.repeat(100_001)), 'notes must be at most 100,000 characters'],
  [edit('wren', 'id', 'bram'), 'no field to edit'],
  [roll('wren', 'notice', { soft: 21 }), 'soft must be a whole number from -20 to 20'],
  [{ type: 'note', text: 'x'.repeat(5001) }, 'at most 5,000 characters'],
  [{ type: 'redeal' }, 'the other game'],
])('refusal %#: a value past a limit is refused by name', (intent, reason) => {
  expect(sit('dice').ask(intent).message).toContain(reason);
});

test.each([
  ['swordplay', { inherent: 95 }, { dice: 100, soft: 0 }],
  ['stealth', { soft: 20 }, { dice: 2, soft: 20 }],
  ['notice', { inherent: -30 }, { dice: 1, soft: -20 }],
])('a net modifier stops at its limit: %s with %o', (skillId, choice, pool) => {
  const { dice, soft } = buildPool(sit('dice').send(roll('wren', skillId, choice)).last.side.test);
  expect({ dice: dice.length, soft }).toEqual(pool);
});

test('typed dice read as people write them', () => {
  expect(parseDice(' 2D6 + d8 ')).toEqual([6, 6, 8]);
  expect(() => parseDice('300d6')).toThrow('from 1 to 100 dice');
  expect(() => parseDice('1d20')).toThrow('d2, d4, d6, d8, d10 and d12');
});
