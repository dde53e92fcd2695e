import { join } from 'node:path';
import { LAPTOP, PHONE, tap } from './page.js';
import { serve } from './serve.js';
import { ROOT } from './stamps.js';

/** @typedef {import('@playwright/test').Page} Page */

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
async function playDice(page) {
  await tap(page, 'Try the dice game');
  await page.getByLabel('Write in the log').fill('Dusk at the toll bridge');
  await page.getByLabel('Who reads it').selectOption('As a scene heading');
  await tap(page, 'Add scene', /^Notice/, /^Difficulty 2 /, 'Roll', 'Skip', /^Persuasion/, 'Declare');
  await page.getByLabel('What do you do?').fill('I offer the troll a song instead');
  await tap(page, 'Tell the GM', /^Difficulty 5 /, 'Roll');
  await page.getByLabel(/^Yes, /).fill('he wants a second verse.');
  await tap(page, 'Narrate', /^Swordplay/, 'Adjust', 'Raise Soft', /^Difficulty 3 /, 'Roll');
  await page
    .getByRole('log')
    .getByRole('button', { name: /Swordplay/ })
    .click();
}

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
async function chooseCard(page) {
  await tap(page, 'Try the card game');
  await page.getByRole('group', { name: 'Hand' }).getByRole('button').last().click();
  await tap(page, /^Essence/);
}

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
async function fight(page) {
  await tap(page, 'Try the dice game', 'Start a fight', 'Begin', /^Bridge Troll,/, 'Roll');
  await tap(page, /^Goblin 1,/, 'Roll', /^Bram Hollis,/);
}

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
async function desk(page) {
  await tap(page, 'Try the dice game', 'Scene', /^Clock: The flood/, 'Next page', 'Begin scene');
  await tap(page, /^Test: Notice/, 'Call', /^Next: /);
}

const ON_PHONE = { viewport: PHONE, deviceScaleFactor: 1.5 };

/** @type {[name: string, options: import('@playwright/test').BrowserContextOptions, play: (page: Page) => Promise<void>][]} */
const SHOTS = [
  ['laptop', { viewport: LAPTOP }, playDice],
  ['desk', { viewport: LAPTOP }, desk],
  [
    'forecast',
    { viewport: { width: 1100, height: 780 } },
    (page) => tap(page, 'Try the dice game', 'Start a fight', 'Raise Grandmother Pike', 'Raise Goblin'),
  ],
  ['fight', { viewport: LAPTOP }, fight],
  ['phone-dice', ON_PHONE, (page) => tap(page, 'Try the dice game', /^Swordplay/, 'Roll', /^Difficulty 3 /)],
  ['phone-cards', ON_PHONE, chooseCard],
  [
    'phone-gm',
    { ...ON_PHONE, colorScheme: 'dark' },
    (page) => tap(page, 'Try the card game', /^Essence/, 'GM', /^Challenging/),
  ],
];

/**
 * Plays the built app, and saves the README's pictures.
 * @param {import('@playwright/test').Browser} browser
 * @returns {Promise<void>}
 */
export async function takeScreenshots(browser) {
  const { origin, stop } = await serve();
  for (const [name, options, play] of SHOTS) {
    const page = await browser.newPage(options);
    await page.goto(origin);
    await play(page);
    // A tap that had to wait may have scrolled the sheet.
    await page
      .getByRole('navigation', { name: 'Characters' })
      .evaluateAll((bars) => bars.forEach((bar) => bar.scrollIntoView()));
    await page.mouse.move(0, 0);
    await page.waitForTimeout(2500);
    await page.screenshot({ path: join(ROOT, `docs/pictures/${name}.png`) });
    await page.close();
  }
  const rules = await browser.newPage({ viewport: LAPTOP });
  await rules.goto(`${origin}/#/rules`);
  await rules.getByRole('figure').screenshot({ path: join(ROOT, 'docs/pictures/nine-steps.png') });
  await stop();
}
