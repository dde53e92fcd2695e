import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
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

    files: performance
      .getEntriesByType('resource')
      .filter(({ name, responseEnd }) => name.endsWith('.js') && responseEnd < time)
      .map(({ name }) => new URL(name).pathname),
  }));
}

const firstPaint = () => performance.getEntriesByName('first-contentful-paint')[0].startTime;

await inBrowser(async ({ newPage, origin, bareOrigin }) => {
  /** Without a goal, nothing is added to the page, and only its first paint is read. */
  const cold = (url, goal) => async () => {
    const page = await newPage({ instrumented: Boolean(goal) });
    await page.throttle(4);
    await page.session.send('Network.enable');
    await page.session.send('Network.emulateNetworkConditions', SLOW_LINE);
    if (goal) await page.addInitScript(visit, goal);
    await page.goto(url, { waitUntil: 'commit' });
    // Asking the page anything while it loads would slow it down.
    await sleep(2000);
    const result = await page.evaluate(goal ? () => window.visited : firstPaint);
    await page.context().close();
    return result;
  };
  const game = (name) => cold(origin, { route: `/try/${name}`, ready: '[aria-label=Attributes] button' });
  const [bare, dice, cards, barePaints, paints] = await inTurns(15, [
    cold(bareOrigin, { ready: 'button' }),
    game('dice'),
    game('cards'),
    cold(bareOrigin),
    cold(origin),
  ]);
  const time = (visits) => median(visits.map((each) => each.time));
  const size = ([{ files }], folder) =>
    ['index.html', ...files].reduce((total, file) => total + readFileSync(join(folder, `${file}.gz`)).length / 1000, 0);

  heading('Cold visit, slow phone', 'Bare React page');
  row('Gzipped bytes to a sheet (budget 120 kB)', size(dice, join(ROOT, 'dist')), size(bare, BARE), 'kB');
  row('Time to a dice sheet', time(dice), time(bare), 'ms', { most: 1.35 });
  row('Time to a card sheet', time(cards), time(bare), 'ms', { most: 1.35 });
  row('First content painted', median(paints), median(barePaints), 'ms', { most: 0.5 });
});
