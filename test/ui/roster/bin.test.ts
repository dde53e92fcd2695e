import { expect, test } from 'vitest';
import { faultIn } from '../../../src/table/records';
import { showApp } from '../../app/show-app';
import { bin, draft, play, player, roll, sit, takeBack } from '../../table/sit';

const erase = (characterId) => ({ type: 'eraseCharacter', characterId });
const piles = ({ hands, discard, drawCount }) => ({ hands, discard, drawCount });

test('Undo gives a deleted card character the same hand; Restore deals a new one, and logs it', async () => {
  const gm = await showApp({ records: sit('cards').records });
  const before = piles(gm.view());
  await gm.tap('Roster', /^Delete Isolde/, 'Undo');
  expect(piles(gm.view())).toEqual(before);
  expect(gm.entries()).toEqual([]);
  await gm.tap(/^Delete Isolde/, /^Restore Isolde/);
  expect(gm.entries()).toMatchObject([{ characterId: 'isolde', event: { type: 'dealtIn' } }]);
});

test.each([
  ['dice', 'wren'],
  ['cards', 'isolde'],
])('a deleted %s character is erased from storage', async (game, id) => {
  const at = sit(game);
  expect(at.ask(erase(id)).message).toContain('is not in the bin');
  const gm = await showApp({ records: at.send(bin(id)).records });
  await gm.tap('Roster', /^Erase /, 'Erase for good');
  expect(gm.view().gm.bin).toEqual([]);
  const [stored] = await gm.stored();
  expect(faultIn(stored)).toBeNull();
  const database = await gm.stores.surroundings.database.open();
  expect(await database.get('sheets', [stored.table.id, id])).toBeUndefined();
});

test('taking back the roll of an erased character reopens nothing', () => {
  const at = sit('dice');
  at.send(roll('wren', at.sheet('wren').skills[0].id));
  at.send(bin('wren')).send(erase('wren')).send(takeBack(at.last.id));
  expect(at.table.actions).toEqual([]);
});

test('an unknown opponent stays unnamed once erased', () => {
  const at = sit('cards').stack('isolde', ['clubs 4']);
  const { id, name } = at.table.roster.find(({ npc }) => npc);
  const action = draft('isolde');
  at.send({
    type: 'opposePlay',
    target: { action },
    opponent: { kind: 'characters', characterIds: [id], attributeId: 'essence' },
  });
  at.send(bin(id)).send(erase(id));
  expect(JSON.stringify(at.view(player('isolde')))).not.toContain(name);
  at.send(play('isolde', 'essence', ['clubs 4'], { action }));
  expect(JSON.stringify(at.log(player('isolde')))).not.toContain(name);
});
