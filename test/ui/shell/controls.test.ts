import { expect, test } from 'vitest';
import { showApp } from '../../app/show-app';
import { longCampaign } from '../../table/campaign';
import { sit } from '../../table/sit';

test('Chained raises is set in the table’s settings', async () => {
  const gm = await showApp({ records: sit('dice').records });
  const before = gm.view().chainRaises;
  await gm.tap('Menu', 'Table settings');
  await gm.check(/^Chained raises/);
  expect(gm.view().chainRaises).toBe(!before);
});

test('Show older adds to the log', async () => {
  const gm = await showApp({ records: longCampaign(130, 3) });
  const { length } = gm.entries();
  await gm.tap('Show older');
  expect(gm.entries().length).toBeGreaterThan(length);
});

test('New NPC makes an NPC', async () => {
  const gm = await showApp({ records: sit('cards').records });
  const { length } = gm.view().roster;
  await gm.tap('Roster', 'New NPC');
  expect(gm.view().roster.slice(length)).toMatchObject([{ npc: true }]);
});
