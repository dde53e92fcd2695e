import { expect, test } from 'vitest';
import { Address } from '../../../src/store/device/address';
import { Device } from '../../../src/store/device/device';
import { tablePath } from '../../../src/store/device/route';
import { until } from '../../app/settle';
import { startApp } from '../../app/start-app';
import { sit } from '../../table/sit';

test('moving within a table changes the page’s address', async () => {
  const app = await startApp({ records: sit('dice').records });
  app.get(Address).goTo('log', 'bram');
  expect(app.page.location.hash).toBe(`#/table/${app.view().id}/log/bram`);
});

test('an address typed by hand is followed', async () => {
  const app = await startApp();
  app.page.location.hash = '/try/cards';
  await until(() => expect(app.view()?.name).toBe('The Drowned Light'));
  expect(app.state(Address).path).toBe(tablePath(app.view().id));
});

test('a bare address opens the last table, and the home address does not', async () => {
  const { browser, get, view } = await startApp({ records: sit('dice').records });
  get(Device).set({ lastPath: tablePath(view().id) });
  expect((await startApp({ browser })).view()).toEqual(view());
  expect((await startApp({ browser, path: '/' })).view()).toBeNull();
});
