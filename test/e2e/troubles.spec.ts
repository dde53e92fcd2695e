import { FORMAT } from '../../src/table/model/format';
import { longCampaign } from '../table/campaign';
import {
  backUp,
  backupOf,
  button,
  chooseFile,
  dialog,
  download,
  expect,
  log,
  openRecords,
  sheet,
  tap,
  test,
  openFixture,
} from './app';

/** Changes the app's database from outside the app, as a fault or another version would. */
function tamper(page, store, key, value) {
  return page.evaluate(
    async (change) => {
      const request = indexedDB.open('saga-table');
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction(change.store, 'readwrite');
      transaction.objectStore(change.store).put(change.value, change.key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      request.result.close();
    },
    { store, key, value },
  );
}

async function played(page) {
  await openFixture(page, 'dice');
  await tap(page, /^Swordplay/, 'Roll');
  await expect(log(page)).toHaveCount(1);
  return (await backUp(page)).tables[0];
}

const rescue = async (page) => JSON.parse(await download(page, 'Save my data'));

test('a full disk is shown, nothing is half written, and the data can be saved', async ({ page, context, baseURL }) => {
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: baseURL, quotaSize: 400_000 });
  const before = await played(page);
  await tap(page, 'Menu', 'Import');
  await chooseFile(page, backupOf(longCampaign(5000, 3)));
  await tap(page, 'Import as a copy');
  await expect(dialog(page).getByRole('alert')).toContainText('out of storage space');

  expect((await rescue(page)).tables).toEqual([before]);
});

test(
  'a table can be erased on a full device, and play goes on in the space',
  { tag: '@long' },
  async ({ page, context, baseURL }) => {
    const session = await context.newCDPSession(page);
    const limit = (quotaSize) => session.send('Storage.overrideQuotaForOrigin', { origin: baseURL, quotaSize });
    await openRecords(page, longCampaign(5000, 3));
    await limit(Math.floor((await session.send('Storage.getUsageAndQuota', { origin: baseURL })).usage / 2));
    await page.goto('./#/');
    // Chromium trusts the free space that it last saw for half a minute.
    await page.waitForTimeout(32_000);
    await tap(page, /^Delete /);
    await expect(dialog(page)).toContainText('too full');

    await tap(page, 'Erase for good');
    await expect(button(page, /^Delete /)).toHaveCount(0);
    await played(page);
  },
);

test('a database that is dropped under the page is saved from memory', async ({ page, context, baseURL }) => {
  const before = await played(page);
  // The page copies the other sheets to memory a moment after it opens a table.
  await page.waitForTimeout(3000);
  await (
    await context.newCDPSession(page)
  ).send('Storage.clearDataForOrigin', { origin: baseURL, storageTypes: 'indexeddb' });
  await tap(page, 'Roll');
  await expect(page.getByRole('alert')).toContainText('gone from the browser’s storage');
  expect((await rescue(page)).tables).toEqual([before]);
});

test('a browser without IndexedDB gets a plain message', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto('/');
  await tap(page, 'Try the dice game');
  await expect(page.getByRole('alert')).toContainText('not letting Saga Table use its storage');
});

test('an unreadable sheet is reported and downloadable, and the others still play', async ({ page }) => {
  const { table } = await played(page);
  await tamper(page, 'sheets', [table.id, 'wren'], { name: 'Wren', skills: 'damaged' });
  await page.reload();
  await expect(page.getByText('This sheet cannot be read.')).toBeVisible();
  await tap(page, /^Bram Hollis,/, /^Herblore/, 'Roll');
  await expect(log(page)).toHaveCount(2);
  expect((await rescue(page)).unreadable).toEqual([{ name: 'Wren', skills: 'damaged' }]);
});

test('a database from a newer version is left alone, and can be saved', async ({ page }) => {
  await played(page);
  await page.evaluate(
    (version) =>
      new Promise(
        (resolve) => (indexedDB.open('saga-table', version).onsuccess = ({ target }) => resolve(target.result.close())),
      ),
    FORMAT + 1,
  );
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('newer version');
  expect(JSON.stringify(await rescue(page))).toContain('Wren Ashdown');
});

test('a render crash is caught, and the data can be saved', async ({ page }) => {
  const before = await played(page);
  await page.evaluate(() => void Object.defineProperty(Date.prototype, 'toLocaleString', { value: null }));
  await log(page).getByRole('button').click();
  await expect(page.getByRole('heading')).toHaveText('This screen could not be drawn');
  expect((await rescue(page)).tables).toEqual([before]);
  await button(page, 'Reload').click();
  await expect(sheet(page)).toContainText('Wren Ashdown');
});
