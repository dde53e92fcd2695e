import { expect, test } from 'vitest';
import { NewTables } from '../../../src/store/library/new-tables';
import { newMember } from '../../../src/table/model/roster';
import { faultIn } from '../../../src/table/records';
import { starterTable } from '../../../src/table/setup/new-tables';
import { showScene } from '../../app/scene';
import { bin, player, sit } from '../../table/sit';

const listed = (gm) =>
  gm
    .in('list', 'Roster')
    .all('listitem', /./)
    .flatMap((row) => row.getAttribute('aria-label') ?? []);

function crowded() {
  const at = sit('dice');
  for (let index = 0; index < 496; index++) {
    const sheet = { ...at.sheet('goblin'), id: `npc${index}`, name: index === 400 ? 'Łucja Ørn' : `Guard ${index}` };
    at.records.sheets.push(sheet);
    at.table.roster.push(newMember(sheet, true));
  }
  return at;
}

test('a roster of 500 draws one page, and is searched and grouped', async () => {
  const [gm] = await showScene(crowded());
  await gm.tap('Roster');
  expect(listed(gm)).toHaveLength(25);
  await gm.tap('Show more (475 left)');
  expect(listed(gm)).toHaveLength(75);
  await gm.fill('Search the roster', 'orn lucja');
  expect(listed(gm)).toEqual(['Łucja Ørn']);
  await gm.fill('Search the roster', 'guard');
  await gm.tap('Select', 'Select all 495', 'Move to a group');
  await gm.fill('Group', 'The watch');
  await gm.tap('Move', 'Select');
  await gm.fill('Search the roster', '');
  await gm.tap('NPCs 3');
  expect(listed(gm)).toEqual(['Bridge Troll', 'Goblin', 'Łucja Ørn']);
  await gm.tap('Undo');
  expect(gm.view().roster.filter(({ group }) => group)).toEqual([]);
}, 60_000);

test('players are not told of groups', () => {
  const at = sit('dice').send({ type: 'setGroup', characterIds: ['wren'], group: 'Traitors' });
  expect(at.view().roster[0].group).toBe('Traitors');
  expect(JSON.stringify(at.view(player('wren')))).not.toContain('Traitors');
});

test.each([
  ['dice', 'Goblin'],
  ['cards', 'The Ferryman'],
])('%s: an encounter is saved, renamed, deleted, and begun in two taps', async (game, foe) => {
  const at = sit(game);
  at.table.encounters = [];
  const [gm] = await showScene(at);
  const names = () => gm.view().gm.encounters.map(({ name }) => name);
  await gm.tap('Start a fight');
  await gm.fill(foe, '2');
  await gm.tap('Save as encounter');
  await gm.fill('Encounter name', 'Ambush');
  await gm.tap('Save', 'Close');
  expect(gm.view().fight).toBeNull();
  await gm.tap('Roster', 'Encounters', 'Edit Ambush');
  await gm.fill('Encounter name', 'At the ford');
  await gm.tap('Save', 'New encounter');
  await gm.fill(foe, '5');
  await gm.tap('Save', 'Delete At the ford');
  expect(names()).toEqual([`${foe} × 5`]);
  await gm.tap('Undo', 'Close', 'Close');
  await gm.tap('Start a fight', 'Begin: At the ford');
  expect(
    gm
      .view()
      .fight.fighters.map(({ name }) => name)
      .slice(2),
  ).toEqual([`${foe} 1`, `${foe} 2`]);
});

test('an encounter begins without a deleted NPC, and loses an erased one', async () => {
  const at = sit('dice').send(bin('goblin'));
  const [gm] = await showScene(at);
  await gm.tap('Start a fight', 'Begin: Trouble at the toll');
  expect(gm.view().fight.fighters).toHaveLength(3);
  expect(gm.view().gm.encounters[0].foes).toHaveLength(2);
  expect(at.send({ type: 'eraseCharacter', characterId: 'goblin' }).table.encounters[0].foes).toHaveLength(1);
});

test.each(['dice', 'cards'])('%s: NPCs and encounters are copied to another table, once', async (game) => {
  const [gm] = await showScene(game);
  await gm.get(NewTables).store((random) => [starterTable(game, 'Friday', random, 'fantasy')]);
  const friday = async () => (await gm.stored()).find(({ table }) => table.name === 'Friday');
  const [, , first, second] = gm.view().roster;
  await gm.tap('Roster', 'Select');
  await gm.check(first.name);
  await gm.tap('Copy to a table', 'Friday');
  expect((await friday()).table.roster).toMatchObject([{ name: first.name, npc: true, known: false }]);
  await gm.tap('Encounters', /^Copy .* to a table/, 'Friday', /^Copy .* to a table/, 'Friday');
  const records = await friday();
  const npcs = records.table.roster;
  expect(npcs.map(({ name }) => name)).toEqual([first.name, second.name]);
  expect(records.table.encounters).toMatchObject([
    {
      foes: [
        { id: npcs[0].id, count: 1 },
        { id: npcs[1].id, count: 3 },
      ],
    },
  ]);
  expect(faultIn(records)).toBeNull();
});

test('neither renaming nor copying gives two encounters one name', async () => {
  const [gm] = await showScene('dice');
  await gm.get(NewTables).store((random) => [starterTable('dice', 'Friday', random, 'fantasy')]);
  const toll = 'Trouble at the toll';
  const copy = () => gm.tap(`Copy ${toll} to a table`, 'Friday');
  await gm.tap('Roster', 'Encounters', 'New encounter');
  await gm.fill('Encounter name', 'Ambush');
  await gm.fill('Goblin', '2');
  await gm.tap('Save', 'Edit Ambush');
  await gm.fill('Encounter name', 'trouble at the toll');
  await gm.tap('Save');
  expect(gm.toast().text).toBe('Another encounter is called “trouble at the toll”.');
  await gm.tap('Close');
  expect(gm.view().gm.encounters.map(({ name }) => name)).toEqual([toll, 'Ambush']);

  await copy();
  await gm.tap(`Edit ${toll}`, 'Raise Goblin', 'Save');
  await copy();
  await copy();
  const { table } = (await gm.stored()).find(({ table }) => table.name === 'Friday');
  expect(table.encounters.map(({ name }) => name)).toEqual([toll, `${toll} (2)`]);
});
