import { expect, test } from 'vitest';
import { showScene } from '../../app/scene';
import { sit } from '../../table/sit';
import { until } from '../../until';

async function offer(game, id, change) {
  const at = sit(game);
  const [gm] = await showScene(at);
  await gm.tap('Menu', 'Import');
  await gm.chooseFile(JSON.stringify({ app: 'saga-table', format: 2, kind: 'character', sheet: change(at.sheet(id)) }));
  await until(() => gm.one('heading', 'Already at this table'));
  return [gm, at.sheet(id)];
}

test.each([
  ['dice', 'wren'],
  ['cards', 'isolde'],
])('%s: a character who is already there is updated, and Undo restores the sheet exactly', async (game, id) => {
  const [gm, old] = await offer(game, id, (sheet) => ({
    ...sheet,
    id: 'elsewhere',
    concept: 'Older now',
    gear: [{ id: 'bought', name: 'Rope' }, ...sheet.gear.slice(1)],
    ...(game === 'cards' && { handSize: 2 }),
  }));
  const { hands } = gm.view();
  const changes = gm.in('list', 'Changes').texts('listitem');
  expect(changes.slice(0, 3)).toEqual([
    'Rope Gear New',
    `${old.gear[0].name} Gear Removed`,
    `Concept ${old.concept} → Older now`,
  ]);
  expect(changes).toHaveLength(game === 'cards' ? 4 : 3);
  await gm.tap(`Update ${old.name}`);
  expect(gm.view().roster).toHaveLength(4);
  expect(gm.sheetOf(id).concept).toBe('Older now');
  await gm.tap('Undo');
  expect(gm.sheetOf(id)).toEqual(old);
  expect(gm.view().hands).toEqual(hands);
});

test('a renamed character is found by id', async () => {
  const [gm] = await offer('dice', 'wren', (sheet) => ({ ...sheet, name: 'Lady Wren' }));
  await gm.tap('Update Wren Ashdown');
  expect(gm.view().roster[0].name).toBe('Lady Wren');
});

test('an unchanged character has nothing to update', async () => {
  const [gm] = await offer('dice', 'wren', (sheet) => sheet);
  expect(gm.dialog().text()).toContain('nothing to update');
  expect(gm.all('button', /^Update/)).toEqual([]);
});

test.each([
  ['Goblin', true],
  ['Wren Ashdown', false],
])('the offer says whether the namesake %s is an NPC', async (name, npc) => {
  const [gm] = await offer('dice', 'wren', (sheet) => ({ ...sheet, id: 'elsewhere', name, concept: 'New' }));
  expect(gm.dialog().text().includes(`${name} is an NPC at this table`)).toBe(npc);
});
