import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { assetsToTable, gzippedKb } from '../../scripts/weight.js';
import { inBrowser } from './browser.js';
import { app, BARE } from './build.js';
import { heading, inTurns, median, row } from './report.js';

const { GAMES } = app;
const TARGET_KB = 240;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };
const MAIN = '[data-main]:not([aria-disabled=true])';
const SAMPLES = { dice: 'main .grid > :first-child > button', cards: 'main .grid > :last-child > button' };
const CHOICES = { dice: ['section .choice'], cards: ['[aria-label=Attributes] button', '[aria-label=Hand] button'] };

/** Runs in the page: taps each control as soon as it is painted. Gives the time of each paint, and of the goal's. */
function visit({ taps, goal }) {
  window.visited = (async () => {
    const times = [];
    for (const selector of taps) {
      times.push(await window.shows(selector));
      document.querySelector(selector).click();
    }
    return [...times, await window.shows(goal)];
  })();
}

await inBrowser(async ({ newPage, origin, bareOrigin }) => {
  const cold = (url, taps, goal) => async () => {
    const page = await newPage();
    await page.throttle(4);
    await page.session.send('Network.enable');
    await page.session.send('Network.emulateNetworkConditions', SLOW_LINE);
    await page.addInitScript(visit, { taps, goal });
    await page.goto(url, { waitUntil: 'commit' });
    // Asking the page anything while it loads would slow it down.
    await sleep(4000);
    return page.evaluate(() => window.visited).finally(() => page.context().close());
  };
  const [bare, ...games] = await inTurns(7, [
    cold(bareOrigin, [], 'button'),
    ...GAMES.map((game) => cold(origin, [SAMPLES[game], ...CHOICES[game], MAIN], '[data-done=true]')),
  ]);
  const time = (visits, step) => median(visits.map((times) => times.at(step)));
  const bareBytes = readdirSync(BARE, { recursive: true })
    .filter((file) => file.endsWith('.gz') && file !== 'sw.js.gz')
    .reduce((total, file) => total + readFileSync(join(BARE, file)).length, 0);

  heading('Cold visit, slow phone', 'Target, or bare React page');
  for (const [index, game] of GAMES.entries()) {
    const assets = await assetsToTable(await newPage(), origin, game);
    row(`Gzipped bytes to a whole table, ${game}`, gzippedKb(assets), TARGET_KB, 'kB', { most: 1 });
    row(`Time to a sheet that can roll, ${game}`, time(games[index], 1), time(bare, -1), 'ms', { most: 1.6 });
    row(`Time to the end of a first result, ${game}`, time(games[index], -1), time(bare, -1), 'ms');
  }
  console.log(`\nThe bare page is ${(bareBytes / 1000).toFixed(1)} kB.`);
});
