import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { surfaces } from '../tailwind.config.js';
import { ROOT } from './stamps.js';

/** A launcher may crop a maskable icon to a circle, so its drawing keeps to the middle of a full square. */
const STYLES = { any: '', maskable: `background: ${surfaces.felt.light.ground}; padding: 6vw` };

/**
 * Draws the installed app's icons from `src/ui/icon.svg`.
 * @param {import('@playwright/test').Browser} browser
 * @returns {Promise<void>}
 */
export async function drawIcons(browser) {
  const svg = readFileSync(join(ROOT, 'src/ui/icon.svg'), 'utf8');
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    for (const [purpose, style] of Object.entries(STYLES)) {
      await page.setContent(`<body style="margin: 0; display: grid; ${style}">${svg}</body>`);
      await page.screenshot({ path: join(ROOT, `public/icon-${purpose}-${size}.png`), omitBackground: true });
    }
    await page.close();
  }
}
