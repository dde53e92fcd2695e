import { expect, test } from 'vitest';
import { NoteTaking } from '../../../src/store/table/notes';
import { OpenTable } from '../../../src/store/table/open-table';
import { Session } from '../../../src/store/table/session';
import { startApp } from '../../app/start-app';
import { longCampaign } from '../../table/campaign';
import { sit } from '../../table/sit';

test('the log is read a page at a time, newest first, with no gap', async () => {
  const app = await startApp({ records: longCampaign(130, 3) });
  expect(app.state(OpenTable).more).toBe(true);
  while (app.state(OpenTable).more) await app.get(OpenTable).loadOlder();
  expect(app.entries().map(({ id }) => id)).toEqual(Array.from({ length: 130 }, (_, index) => 130 - index));
});

test('a refusal is shown until the next change is saved', async () => {
  const app = await startApp({ records: sit('dice').records });
  expect(await app.get(NoteTaking).narrate(7, 'Nothing')).toBe(false);
  expect(app.toast().refusal).toBe(true);
  expect(await app.get(NoteTaking).write('note', ' Rain. ')).toBe(true);
  expect(app.toast()).toBeNull();
  expect(app.entries()).toMatchObject([{ text: 'Rain.' }]);
});

test('a sheet that arrives after its table was closed is dropped', async () => {
  const app = await startApp({ records: sit('dice').records });
  const loading = app.get(OpenTable).loadSheet('troll');
  app.get(Session).close();
  await loading;
  expect(app.sheetOf('troll')).toBeUndefined();
});
