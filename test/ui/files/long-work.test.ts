import { expect, test } from 'vitest';
import { journalOf } from '../../../src/storage/files/journal';
import { LongWork } from '../../../src/store/device/long-work';
import { Exports } from '../../../src/store/library/exports';
import { Imports } from '../../../src/store/library/imports';
import { showApp } from '../../app/show-app';
import { startApp } from '../../app/start-app';
import { longCampaign } from '../../table/campaign';
import { until } from '../../until';

test('long work shows how far it is, until it ends', async () => {
  const gm = await showApp({ path: '/try/dice' });
  let step, finish;
  const work = gm
    .get(LongWork)
    .run('key', 'Duplicating', (onProgress) => new Promise((resolve) => ([step, finish] = [onProgress, resolve])));
  await until(() => {
    step(0.425);
    expect(gm.one('progressbar', 'Duplicating')).toHaveAttribute('aria-valuenow', '42');
  });
  finish();
  await work;
  await until(() => expect(gm.all('progressbar')).toEqual([]));
});

test('asking twice makes one copy and one journal, and each is whole', async () => {
  const records = longCampaign(200, 3);
  records.entries.forEach((entry, index) => (entry.at = 1.7e12 + Math.floor(index / 10) * 86_400_000));
  const app = await startApp({ records });
  const twice = (ask) => Promise.all([ask(), ask()]);
  await twice(() => app.get(Imports).duplicate(records.table.id));
  expect((await app.stored()).map(({ entries }) => entries)).toEqual([records.entries, records.entries]);
  await twice(() => app.get(Exports).saveJournal());
  expect(app.downloads).toHaveLength(1);
  expect(await app.downloads[0].blob.text()).toBe(journalOf(records.table.name, records.entries));
});

test('a download is not called a backup that was made', async () => {
  const gm = await showApp({ path: '/try/dice' });
  await gm.backUp();
  await gm.tap('Menu', 'Backups');
  expect(gm.text()).toContain('Backup download started just now');
  expect(gm.text()).not.toContain('Backed up');
});
