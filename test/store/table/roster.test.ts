import { expect, test } from 'vitest';
import { Roster } from '../../../src/store/table/roster';
import { startApp } from '../../app/start-app';
import { sit } from '../../table/sit';

test('a starter and a duplicate join the roster', async () => {
  const app = await startApp({ records: sit('dice').records });
  const id = await app.get(Roster).addStarter(false);
  await app.get(Roster).duplicate(app.view().roster[2]);
  expect(app.view().roster.slice(4)).toMatchObject([
    { id, name: 'New character', npc: false },
    { name: 'Bridge Troll (copy)', npc: true },
  ]);
});

test('a removed character is in the bin until undone', async () => {
  const app = await startApp({ records: sit('dice').records });
  await app.get(Roster).remove(app.view().roster[1]);
  expect(app.view().gm.bin).toMatchObject([{ id: 'bram' }]);
  await app.toast().undo();
  expect(app.view().gm.bin).toEqual([]);
});
