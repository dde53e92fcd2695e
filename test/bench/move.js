import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, LAPTOP, tap } from '../../scripts/page.js';
import { inBrowser } from './browser.js';
import { app } from './build.js';
import { paintPortraits } from './paint.js';
import { heading, row } from './report.js';

async function timed(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** Times the last tap, until the file that it saves is on disk. */
async function save(page, name, ...taps) {
  const path = join(import.meta.dirname, 'dist', name);
  await tap(page, 'Menu', ...taps.slice(0, -1));
  const time = await timed(async () => {
    const [file] = await Promise.all([page.waitForEvent('download'), tap(page, taps.at(-1))]);
    await file.saveAs(path);
  });
  return { path, time };
}

await inBrowser(async ({ newPage, origin }) => {
  async function newDevice() {
    const page = await newPage({ viewport: LAPTOP });
    page.setDefaultTimeout(180_000);
    return page;
  }

  /** Times a file from being picked until its table is open. */
  async function bringIn(page, file, action) {
    await page.goto(`${origin}/#/import`);
    return timed(async () => {
      await page.locator('input[type=file]').setInputFiles(file);
      await tap(page, action);
      await button(page, 'Menu').waitFor();
    });
  }

  const [first, second] = [await newDevice(), await newDevice()];
  const records = app.longCampaign(100_000, 200);
  const pictures = await first.evaluate(paintPortraits, 200);
  const attachments = pictures.map((data, index) => ({ id: `picture${index}`, kind: 'picture', data }));
  const roster = records.table.roster.map((member, index) => ({ ...member, portraitId: attachments[index].id }));
  const tables = [{ ...records, table: { ...records.table, roster }, attachments }];
  const backup = join(import.meta.dirname, 'dist/backup.json');
  writeFileSync(backup, JSON.stringify({ ...app.FILE_HEADER, kind: 'backup', tables, unreadable: [] }));

  const importing = await bringIn(first, backup, 'Import 1 table');
  const backingUp = await save(first, 'saved.json', 'Backups', 'Back up everything');
  await tap(first, 'Close');
  const out = await save(first, 'out.json', 'Continue on another device', 'Move by a file');
  const arriving = await bringIn(second, out.path, 'Continue here');
  await tap(second, /^Notice/, 'Roll');
  const back = await save(second, 'back.json', 'Continue on another device', 'Move by a file');
  const returning = await bringIn(first, back.path, 'Continue here');

  heading('Moving 100,000 entries and 200 pictures, laptop', 'Backup and import');
  row('Pack', out.time, backingUp.time, 's');
  row('Receive on a new device', arriving, importing, 's');
  row('Receive over the old copy', returning, importing, 's');
  row('The whole move', out.time + arriving, backingUp.time + importing, 's', { most: 1.25 });
});
