import { expect, test } from 'vitest';
import { Device } from '../../../src/store/device/device';
import { tablePath } from '../../../src/store/device/route';
import { NewTables } from '../../../src/store/library/new-tables';
import { Session } from '../../../src/store/table/session';
import { TableSettings } from '../../../src/store/table/settings';
import { GM } from '../../../src/table/model/seat';
import { settle } from '../../app/settle';
import { startApp } from '../../app/start-app';
import { sit } from '../../table/sit';
import { until } from '../../until';

test('a table that is not there is missing, and is not opened next time', async () => {
  const app = await startApp();
  app.get(Device).set({ lastPath: '/table/gone' });
  await app.go('/table/gone');
  expect(app.state(Session)).toEqual({ open: null, missingId: 'gone', custody: null });
  expect(app.state(Device).lastPath).toBeNull();
});

test('of two tables asked for at once, the later is shown', async () => {
  const app = await startApp();
  const ids = [await app.get(NewTables).createSample('dice'), await app.get(NewTables).createSample('cards')];
  await Promise.all(ids.map((id) => app.get(Session).open(id, GM)));
  await settle();
  expect(app.view().game).toBe('cards');
});

test('a second tab follows the first', async () => {
  const first = await startApp({ records: sit('dice').records });
  const second = await startApp({ browser: first.browser, path: tablePath(first.view().id) });
  await first.get(TableSettings).rename('Friday');
  await until(() => expect(second.view().name).toBe('Friday'));
});
