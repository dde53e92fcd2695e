import { button, LAPTOP } from '../../scripts/page.js';
import { inBrowser, timeInput, timeOpening, timeRoll } from './browser.js';
import { app } from './build.js';
import { heading, mediansOn, row } from './report.js';

/** Runs in the page: the time that 60 frames take while the log is scrolled. */
async function scroll() {
  const log = document.querySelector('[role=log]');
  const start = await window.painted();
  for (let frame = 0; frame < 60; frame++) {
    log.scrollTop += frame < 30 ? -100 : 100;
    await window.painted();
  }
  return performance.now() - start;
}

await inBrowser(async ({ openRecords }) => {
  // The new table has enough entries to scroll through.
  const pages = [
    await openRecords(app.longCampaign(100_000, 100), LAPTOP),
    await openRecords(app.longCampaign(100, 3), LAPTOP),
  ];
  const compare = async (name, measure, unit = 'ms', most = 1.25) =>
    row(name, ...(await mediansOn(pages, measure)), unit, { most });

  heading('100,000 entries and 100 characters, laptop', '100 entries, 3 characters');

  await compare('Open, to the log', timeOpening);
  for (const page of pages) await button(page, /^Notice/).click();
  await compare('Roll, to the dice shown', timeRoll);
  await compare('Scroll the log for 60 frames', (page) => page.evaluate(scroll));
  for (const page of pages)
    await button(page, 'Edit')
      .click()
      .then(() => page.getByLabel('Concept').click());
  await compare('Type, to the next paint', (page) => timeInput(page, { key: 'a' }));
  const heap = async ({ session }) =>
    session
      .send('HeapProfiler.collectGarbage')
      .then(() => session.send('Runtime.getHeapUsage'))
      .then(({ usedSize }) => usedSize / 1e6);
  await compare('Heap after all that', heap, 'MB', 2);
});
