import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { surfaces } from '../tailwind.config.js';
import { ROOT } from './stamps.js';

const ICONS = {
  // The smallest is the tab's. Chromium would draw an SVG one on the page's own thread, as the app starts.
  any: { sizes: [48, 192, 512], style: '' },
  // A launcher may crop this to a circle, so its drawing keeps to the middle of a full square.
  maskable: { sizes: [192, 512], style: `background: ${surfaces.felt.light.ground}; padding: 6vw` },
};

/**
 * Draws the app's icons from `icon.svg`.
 * @param {import('@playwright/test').Browser} browser
 * @returns {Promise<void>}
 */
export async function drawIcons(browser) {
  const svg = readFileSync(join(import.meta.dirname, 'icon.svg'), 'utf8');
  for (const [purpose, { sizes, style }] of Object.entries(ICONS))
    for (const size of sizes) {
      const page = await browser.newPage({ viewport: { width: size, height: size } });
      await page.setContent(`<body style="margin: 0; display: grid; ${style}">${svg}</body>`);
      await page.screenshot({ path: join(ROOT, `public/icon-${purpose}-${size}.png`), omitBackground: true });
      await page.close();
    }
}
