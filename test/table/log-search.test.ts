import { expect, test } from 'vitest';
import { matcher } from '../../src/table/journal/log-search';
import { WHOLE_LOG } from '../../src/table/log-query';
import { play, player, roll, sit } from './sit';

const finds = (entry, query) => matcher({ ...WHOLE_LOG, ...query })(entry);

test.each([
  ['lodz', 'Łódź'],
  ['ŁÓDŹ', 'Lodz'],
  ['soren', 'Søren'],
  ['strasse', 'Straße'],
  ["o'neil", 'O’Neil'],
  ['３ｄ６', '3d6'],
  ['-2', '−2'],
])('%s finds %s', (text, written) => {
  const { last } = sit('dice').send({ type: 'note', text: written });
  expect([finds(last, { text }), finds(last, { text: `${text}x` })]).toEqual([true, false]);
});

test('search reads the steps that a seat can open, and no others', () => {
  const at = sit('dice').send(roll('wren', 'notice', { soft: 1 }));
  at.send({ type: 'setDifficulty', target: { entryId: at.last.id }, difficulty: 9 });
  const forms = [at.last, at.log(player('wren')).at(-1)];
  expect(forms.map((entry) => finds(entry, { text: 'one-off' }))).toEqual([true, true]);
  expect(forms.map((entry) => finds(entry, { text: 'misses difficulty' }))).toEqual([true, false]);
});

test.each([
  ['success', 'failure'],
  ['failure', 'success'],
  ['stalemate', undefined],
])('the attacker’s %s is the defender’s %s', (outcome, turned) => {
  const { last } = sit('dice').send(roll('wren', 'notice'));
  const entry = { ...last, outcome, opponent: 'Bram', answer: { ...last.side, characterId: 'bram' } };
  const filed = (characterId) =>
    ['success', 'failure', 'unjudged'].find((filter) => finds(entry, { characterId, filter }));
  expect(filed('bram')).toBe(turned);
  expect([filed('wren'), filed(null)]).toEqual(Array(2).fill(turned && outcome));
});

test('a play is found under the character who opposed it', () => {
  const at = sit('cards').stack('isolde', ['clubs 7']);
  const { id } = at.table.roster.find(({ npc }) => npc);
  const attributeId = at.table.attributes[0].id;
  const opponent = { kind: 'characters', characterIds: [id], attributeId };
  at.send({
    type: 'callPlay',
    actions: [{ id: 'a', characterId: 'isolde' }],
    words: '',
    difficulty: 4,
    attributeId,
    opponent,
  });
  const { last } = at.send(play('isolde', attributeId, ['clubs 7'], { action: at.open('isolde') }));
  expect([id, 'tobias'].map((characterId) => finds(last, { characterId }))).toEqual([true, false]);
});
