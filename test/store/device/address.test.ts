import { expect, test, vi } from 'vitest';
import { Address } from '../../../src/store/device/address';
import { Device } from '../../../src/store/device/device';
import { tablePath } from '../../../src/store/device/route';
import { startApp } from '../../app/start-app';
import { sit } from '../../table/sit';
import { until } from '../../until';

test('moves within a table show at once, and each reaches the history in its order', async () => {
  const app = await startApp({ records: sit('dice').records });
  const [address, table] = [app.get(Address), `#/table/${app.view().id}`];
  const pushed = vi.spyOn(app.page.history, 'pushState');
  address.goTo('log', 'bram');
  expect(app.state(Address).route).toMatchObject({ tab: 'log', characterId: 'bram' });
  await until(() => expect(app.page.location.hash).toBe(`${table}/log/bram`));
  address.goTo('gm', 'bram');
  address.goTo('sheet', 'wren');
  address.go('/');
  expect(pushed.mock.calls.map(([, , url]) => url)).toEqual([
    `${table}/log/bram`,
    `${table}/gm/bram`,
    `${table}/sheet/wren`,
    '#/',
  ]);
});

test('a move outlasts late news of an earlier address, and gives way to a new one', async () => {
  const app = await startApp({ records: sit('dice').records });
  app.get(Address).goTo('log', 'bram');
  app.page.dispatchEvent(new app.page.Event('hashchange'));
  expect(app.state(Address).route).toMatchObject({ tab: 'log' });
  app.get(Address).goTo('gm', 'bram');
  app.page.location.hash = '/rules';
  await until(() => expect(app.state(Address).path).toBe('/rules'));
  expect(app.page.location.hash).toBe('#/rules');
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
