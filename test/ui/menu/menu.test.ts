import { expect, test } from 'vitest';
import { showScene } from '../../app/scene';
import { showApp } from '../../app/show-app';
import { until } from '../../until';

test.each(['Table settings', 'Backups', 'Import', 'Export journal', 'Rules'])(
  'the Menu gives way to %s',
  async (name) => {
    const gm = await showApp({ path: '/try/dice' });
    const titles = () => Array.from(gm.body.querySelectorAll('dialog:not(.opacity-0) h2'), (each) => each.textContent);
    await gm.tap('Menu', name);
    expect(titles()).not.toContain('Menu');
    expect(gm.body.querySelectorAll('dialog:not(.opacity-0)')).toHaveLength(1);
    await gm.tap('Close');
    expect(gm.all('dialog')).toEqual([]);
  },
);

test('an offer to undo goes with the next thing that is done', async () => {
  const gm = await showApp({ path: '/try/dice' });
  await gm.tap('Roster', 'Delete Goblin', 'Close');
  expect(gm.all('button', 'Undo')).toHaveLength(1);
  await gm.tap(/^Notice/, 'Roll');
  expect(gm.all('button', 'Undo')).toEqual([]);
});

test('the header says who is linked, and a player’s roll takes down the GM’s offer to undo', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  const header = (app) => app.body.querySelector('header').textContent;

  await until(() => expect(header(gm)).toContain('1 player linked'));
  await until(() => expect(header(wren)).toContain('Linked to the GM'));
  await gm.tap('Roster', 'Delete Goblin', 'Close');
  expect(gm.all('button', 'Undo')).toHaveLength(1);
  await wren.tap(/^Notice/, 'Roll');
  await until(() => expect(gm.all('button', 'Undo')).toEqual([]));
});
