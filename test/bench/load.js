import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/stamps.js';
import { inBrowser } from './browser.js';
import { BARE } from './build.js';
import { heading, inTurns, median, row } from './report.js';

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };

/** Runs in the page: taps a game as soon as it is painted, and notes when its sheet is. */
function visit({ route, ready }) {
  if (route)
    void window.shows(`[data-route="${route}"]`).then(() => document.querySelector(`[data-route="${route}"]`).click());
  window.visited = window.shows(ready).then((time) => ({
    time,
    paint: performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? time,
    files: performance
      .getEntriesByType('resource')
      .filter(({ name, responseEnd }) => name.endsWith('.js') && responseEnd < time)
      .map(({ name }) => new URL(name).pathname),
  }));
}

await inBrowser(async ({ newPage, origin, bareOrigin }) => {
  const cold = (url, folder, goal) => async () => {
    const page = await newPage();
    await page.throttle(4);
    await page.session.send('Network.enable');
    await page.session.send('Network.emulateNetworkConditions', SLOW_LINE);
    await page.addInitScript(visit, goal);
    await page.goto(url, { waitUntil: 'commit' });
    const { files, ...times } = await page.evaluate(() => window.visited);
    await page.context().close();
    return {
      ...times,
      size: ['index.html', ...files].reduce(
        (total, file) => total + readFileSync(join(folder, `${file}.gz`)).length / 1000,
        0,
      ),
    };
  };
  const game = (name) =>
    cold(origin, join(ROOT, 'dist'), { route: `/try/${name}`, ready: '[aria-label=Attributes] button' });
  const [bare, dice, cards] = await inTurns(Number(process.env.R ?? 9), [
    cold(bareOrigin, BARE, { ready: 'button' }),
    game('dice'),
    game('cards'),
  ]);
  const of = (visits, figure) => median(visits.map((each) => each[figure]));

  heading('Cold visit, slow phone', 'Bare React page');
  row('Gzipped bytes to a sheet (budget 120 kB)', of(dice, 'size'), of(bare, 'size'), 'kB');
  row('Time to a dice sheet', of(dice, 'time'), of(bare, 'time'), 'ms', { most: 1.35 });
  row('Time to a card sheet', of(cards, 'time'), of(bare, 'time'), 'ms', { most: 1.35 });
  row('First content painted', of(dice, 'paint'), of(bare, 'time'), 'ms', { most: 0.5 });
});
