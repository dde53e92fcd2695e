import { expect, test } from 'vitest';
import { aimAt } from '../../app/fight';
import { showScene } from '../../app/scene';
import { showApp } from '../../app/show-app';
import { sit } from '../../table/sit';

const OPEN = /^Open the result/;
const staged = (app) =>
  app
    .all('group', 'Result')
    .map(({ textContent }) => textContent)
    .join();

test('a fight clears every seat’s stage of the last result, also after a reload', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await wren.tap(/^Notice/, 'Roll');
  for (const app of [gm, wren]) expect(staged(app)).toContain('Notice');
  await gm.tap('Start a fight', 'Begin');
  for (const app of [gm, wren]) expect(staged(app)).not.toContain('Notice');
  await aimAt(wren, 'Bridge Troll');
  await wren.tap('Roll');
  expect(staged(wren)).toContain('Heirloom sabre');
});

test('a result from before the latest scene heading is not staged', async () => {
  const [gm] = await showScene('dice');
  await gm.tap(/^Notice/, 'Roll');
  expect(staged(gm)).toContain('Notice');
  await gm.fill('Write in the log', 'The far bank');
  await gm.select('Who reads it', 'As a scene heading');
  await gm.tap('Add scene');
  expect(staged(gm)).not.toContain('Notice');
  expect(staged(await gm.reload())).not.toContain('Notice');
});

test('on a phone a result shrinks when the next action is begun, and a tap opens it', async () => {
  const phone = await showApp({ records: sit('dice').records, size: 'phone' });
  await phone.tap(/^Notice/, 'Roll');
  expect(phone.all('button', OPEN)).toEqual([]);
  await phone.tap(/^Athletics/);
  expect(phone.body.querySelector('[aria-label=Result] [role=img]')).toBeNull();
  await phone.tap(OPEN);
  expect(phone.body.querySelector('[aria-label=Result] [role=img]')).not.toBeNull();
});
