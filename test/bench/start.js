import { setTimeout as sleep } from 'node:timers/promises';
import { button } from '../../scripts/page.js';
import { inBrowser } from './browser.js';
import { app } from './build.js';
import { heading, inTurns, median, row } from './report.js';

const { GAMES } = app;

await inBrowser(async ({ newPage, origin, bareOrigin }) => {
  /** Visits once, which fills the service worker's cache. Gives a measure of a start in a new tab, with no network. */
  async function installed(url, route, ready, whole) {
    const first = await newPage({ serviceWorkers: 'allow' });
    const context = first.context();
    await first.goto(url + route);
    await button(first, whole).waitFor();
    if (!route) await first.evaluate(() => navigator.serviceWorker.register('sw.js').then(() => null));
    await first.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await first.close();
    await context.setOffline(true);
    await context.addInitScript((selector) => void (window.started = window.shows(selector)), ready);
    return async () => {
      const page = await context.newPage();
      await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await page.goto(url, { waitUntil: 'commit' });
      await sleep(1000);
      return page.evaluate(() => window.started).finally(() => page.close());
    };
  }

  const starts = [await installed(bareOrigin, '', 'button', /^Tapped/)];
  for (const game of GAMES) starts.push(await installed(origin, `/#/try/${game}`, '[data-main]', 'Menu'));
  const [bare, ...games] = (await inTurns(9, starts)).map(median);
  heading('Starting the installed app, 4x throttle', 'Bare React page, from its own cache');
  GAMES.forEach((game, index) => row(`To a sheet that can roll, ${game}`, games[index], bare, 'ms', { most: 1.8 }));
});
