import { expect, test } from 'vitest';
import { journalOf } from '../../../src/storage/files/journal';
import { Exports } from '../../../src/store/library/exports';
import { OpenTable } from '../../../src/store/table/open-table';
import { sentenceOf } from '../../../src/table/journal/entry-text';
import { tallyOf, withGroups } from '../../../src/table/journal/group-test';
import { showScene } from '../../app/scene';
import { settle } from '../../app/settle';
import { draft, play, player, roll, sit, takeBack } from '../../table/sit';

const clock = (name, size, hidden) => ({ id: name.replaceAll(' ', ''), name, size, filled: 0, hidden });
const callOn = (...ids) => ({
  actions: ids.map((characterId) => ({ id: draft().id, characterId })),
  words: '',
  success: clock('Reach the lamp', 2, false),
  failure: clock('The tide', 6, true),
});
const callTest = (...ids) => ({
  type: 'callTest',
  ...callOn(...ids),
  difficulty: 1,
  skill: 'Notice',
  attribute: '',
  kind: 'standard',
});
const answer = (at, id, face, skill = 'notice') =>
  at.throwing(...Array(4).fill(face)).send(roll(id, skill, {}, { action: at.open(id) }));
const tally = (at, seat) => tallyOf(withGroups(at.log(seat))[0], at.view(seat));

test('a tally counts what stands, and tells a player neither who is missing nor of a hidden clock', () => {
  const at = answer(sit('dice').send(callTest('wren', 'bram')), 'wren', 1);
  expect(tally(at)).toEqual({ tested: 'Notice', score: '0 of 1', notes: '1 yet to answer · The tide (hidden) +1' });
  expect(tally(at, player('wren'))).toEqual({ tested: 'Notice', score: '0 of 1', notes: '' });
  at.send(takeBack(at.last.id));
  expect(tally(at)).toMatchObject({ score: '', notes: '2 yet to answer' });
  const first = at.send({ type: 'grant', action: at.open('wren') }).last;
  at.send({ type: 'grant', action: at.open('bram') });
  expect(tally(at)).toMatchObject({ score: '2 of 2', notes: 'Reach the lamp +2, now full' });
  expect(tally(at.send(takeBack(first.id)))).toMatchObject({
    score: '1 of 1',
    notes: '1 yet to answer · Reach the lamp +1',
  });
});

test('a single test says what it filled', () => {
  const at = answer(sit('dice').send(callTest('wren')), 'wren', 5);
  expect(sentenceOf(at.last)).toMatch(/Success\. Reach the lamp \+1\.$/);
});

test('a group test with cards is one item, which is announced with its tally and whose lines open', async () => {
  const at = sit('cards').stack('isolde', ['clubs 7']);
  const attributeId = at.table.attributes.find(({ name }) => name === 'Essence').id;
  at.send({ type: 'callPlay', ...callOn('isolde', 'tobias'), difficulty: 4, attributeId });
  at.send(play('isolde', attributeId, ['clubs 7'], { action: at.open('isolde') })).send({
    type: 'note',
    text: 'Hurry',
  });
  const [gm] = await showScene(at);
  await gm.get(OpenTable).send({ type: 'grant', action: at.open('tobias') });
  await settle();
  expect(gm.said()).toMatch(/^Everyone: Essence, 2 of 2 succeeded\. Reach the lamp \+2, now full\. Tobias/);
  expect(gm.in('log').texts('listitem')).toEqual([
    expect.stringMatching(/^Everyone Essence 2 of 2.*Isolde.*Tobias.*Reach the lamp \+2, now full$/),
    'GM Hurry',
  ]);
  await gm.in('log').tap(/^Isolde Marsh Essence/, /^Take back/);
  expect(gm.log().at(-1)).toMatch(/^Everyone 1 of 1.*Taken back/);
});

test('the exported journal keeps each group test whole, wherever the pages of the log fall', async () => {
  const at = sit('dice');
  for (let leg = 0; leg < 45; leg++) {
    at.send(callTest('wren', 'bram'));
    for (const id of ['wren', 'bram']) {
      at.send({ type: 'grant', action: at.open(id) });
      for (let note = 0; note < (id === 'wren' ? 4 : 1); note++) at.send({ type: 'note', text: 'Run' });
    }
  }
  const [gm] = await showScene(at);
  await gm.get(Exports).saveJournal();
  const journal = await gm.downloads[0].blob.text();
  expect(journal).toBe(journalOf(at.table.name, at.records.entries));
  expect(journal.match(/^- Everyone: .*2 of 2 succeeded.*\n {2}- Wren.*\n {2}- Bram/gm)).toHaveLength(45);
});
