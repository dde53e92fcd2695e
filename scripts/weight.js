// What a first visit must download, for the benchmark and for the test that guards its size.

import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { tap } from './page.js';
import { ROOT } from './stamps.js';

/**
 * Opens a game's sample from the home screen.
 * @param {import('@playwright/test').Page} page
 * @param {string} origin
 * @param {'dice' | 'cards'} game
 * @returns {Promise<string[]>} The paths of the assets that had arrived when its table was first drawn.
 */
export async function assetsToTable(page, origin, game) {
  await page.goto(origin);
  await page.getByRole('main').waitFor();
  await page.evaluate(() => document.fonts.ready);
  const arrived = page.evaluate(async () => {
    await new Promise((resolve) =>
      new MutationObserver(() => document.querySelector('[aria-label=Menu]') && resolve(null)).observe(document, {
        subtree: true,
        childList: true,
      }),
    );
    return performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname);
  });
  await tap(page, game === 'dice' ? 'Try the dice game' : 'Try the card game');
  return [...new Set(await arrived)].filter((path) => path.startsWith('/assets/'));
}

/**
 * @param {string[]} assets
 * @returns {number} Their size with the page's, in kB, as the server sends them with gzip. A typeface goes as it is.
 */
export function gzippedKb(assets) {
  const files = ['index.html', ...assets].map((path) => join(ROOT, 'dist', path));
  return files.reduce((total, file) => total + statSync(existsSync(`${file}.gz`) ? `${file}.gz` : file).size, 0) / 1000;
}
