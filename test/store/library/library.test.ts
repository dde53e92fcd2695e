import { expect, test } from 'vitest';
import { Imports } from '../../../src/store/library/imports';
import { Library } from '../../../src/store/library/library';
import { NewTables } from '../../../src/store/library/new-tables';
import { startApp } from '../../app/start-app';
import { sit } from '../../table/sit';

test('a table that is not open is renamed, added to, duplicated and erased', async () => {
  const app = await startApp();
  const library = app.get(Library);
  const id = await app.get(NewTables).create('dice', 'Thursday');
  await library.rename(id, 'Friday');
  await library.addCharacter(id, sit('dice').sheet('wren'));
  await app.get(Imports).duplicate(id);
  await library.bin({ id, name: 'Friday' });
  await library.erase(id);
  expect(app.state(Library).tables).toMatchObject([{ name: 'Friday (copy)', players: ['Wren Ashdown'] }]);
});

test('binning the open table closes it, and can be undone', async () => {
  const app = await startApp({ records: sit('dice').records });
  await app.get(Library).bin(app.view());
  expect(app.view()).toBeNull();
  expect(app.state(Library).tables).toMatchObject([{ binned: true }]);
  await app.toast().undo();
  expect(app.state(Library).tables).toMatchObject([{ binned: false }]);
});

test('a table that is not in the bin is not erased', async () => {
  const app = await startApp({ records: sit('dice').records });
  await app.get(Library).erase(app.view().id);
  expect(app.toast().text).toContain('is not in the bin, so it was not erased');
  expect(await app.stored()).toHaveLength(1);
});
