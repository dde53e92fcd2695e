import { join } from 'node:path';
import { button, LAPTOP } from '../../scripts/page.js';
import { inBrowser, timeRoll } from './browser.js';
import { app } from './build.js';
import { heading, median, row } from './report.js';

const ROLLS = 7;

await inBrowser(async ({ openRecords }) => {
  const page = await openRecords(app.longCampaign(100_000, 100), LAPTOP);
  const tap = async (...names) => {
    // Any sooner, a tap in the same place would be the second of a pair.
    for (const name of names) await button(page, name).click({ delay: 550 });
  };
  // A real file handle, from the browser's private file system in place of its picker.
  await page.evaluate(() => {
    window.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('kept.json', { create: true });
  });
  const progress = page.getByRole('progressbar');
  const table = page.url();

  async function roll() {
    if ((await button(page, /^Notice/).getAttribute('aria-pressed')) !== 'true') await button(page, /^Notice/).click();
    const time = await timeRoll(page);
    await page.waitForTimeout(300);
    return time;
  }

  /** Starts the work again whenever it ends, and counts only the rolls that began and ended within it. */
  async function during(name, start) {
    const [idle, busy] = [[], []];
    while (idle.length < ROLLS) idle.push(await roll());
    for (let run = 0; run < ROLLS && busy.length < ROLLS; run++) {
      await start();
      await progress.waitFor();
      while (busy.length < ROLLS) {
        const time = await roll();
        if (!(await progress.isVisible())) break;
        busy.push(time);
      }
      await progress.waitFor({ state: 'hidden' });
    }
    row(name, median(busy), median(idle), 'ms', { most: 2 });
  }

  heading('A roll during long work on 100,000 entries, laptop', 'With none');
  await during('Back up', async () => {
    await tap('Menu', 'Backups', 'Back up everything');
    await page.keyboard.press('Escape');
  });
  await during('Export journal', async () => {
    await tap('Menu', 'Export journal', 'Save the journal');
    await page.keyboard.press('Escape');
  });
  await during('Automatic backup', async () => {
    await tap('Menu', 'Backups', 'Choose a backup file', 'Start a new file');
    await button(page, 'Close').last().click({ delay: 550 });
  });
  await tap('Menu', 'Backups', 'Stop refreshing');
  await page.reload();
  await during('Duplicate', async () => {
    await page.goto(table.replace(/#.*/, '#/'));
    await button(page, /^Duplicate/)
      .first()
      .click();
    await page.goto(table);
  });
  await during('Import', async () => {
    await page.goto(table.replace(/#.*/, '#/import'));
    await page.locator('input[type=file]').setInputFiles(join(import.meta.dirname, 'dist/backup.json'));
    await tap('Import 1 table');
    await page.goto(table);
  });
});
