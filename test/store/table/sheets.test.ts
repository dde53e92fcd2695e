import { expect, test } from 'vitest';
import { Sheets } from '../../../src/store/table/sheets';
import { settle } from '../../app/settle';
import { startApp } from '../../app/start-app';
import { sit } from '../../table/sit';

test('an edit is stored, and leaves the other rows the same objects', async () => {
  const app = await startApp({ records: sit('dice').records });
  const before = app.sheetOf('wren');
  await app.get(Sheets).edit({ characterId: 'wren', row: { list: 'skills', id: 'swordplay' } }, 'rank', 5);
  expect(app.sheetOf('wren').skills[1]).toBe(before.skills[1]);
  expect((await app.reload()).sheetOf('wren').skills[0].rank).toBe(5);
});

test('a row is added where asked, and a removed one returns to its place on undo', async () => {
  const app = await startApp({ records: sit('dice').records });
  const gear = () => app.sheetOf('wren').gear;
  const id = app.get(Sheets).addRow('wren', 'gear', 1, {});
  await settle();
  await app.get(Sheets).removeRow('wren', 'gear', gear()[0]);
  expect(gear()).toMatchObject([{ id }, { id: 'rope' }]);
  await app.toast().undo();
  expect(gear()).toMatchObject([{ id: 'letter' }, { id }, { id: 'rope' }]);
});
