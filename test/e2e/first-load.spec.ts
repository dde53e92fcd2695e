import { budgetedFiles } from '../../scripts/budget.js';
import { button, expect, hand, PHONE, said, stage, tap, test } from './app';

test.use({ viewport: PHONE, serviceWorkers: 'block' });

/** Holds back every file that the size budget does not count, until the function that it gives is called. */
async function allowOnlyBudgeted(page, game) {
  const allowed = budgetedFiles(game);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*', async (route) => {
    if (!allowed.some((file) => route.request().url().endsWith(file))) await held;
    await route.continue();
  });
  return release;
}

const FIRST_RESULTS = {
  dice: {
    name: 'Swordplay',
    pieces: '[data-face]',
    make: (page) => tap(page, 'Try the dice game', /^Swordplay/, 'Roll'),
  },
  cards: {
    name: 'Essence',
    pieces: '[data-card]',
    async make(page) {
      await tap(page, 'Try the card game', /^Essence/);
      await hand(page).last().click();
      await tap(page, 'Play');
    },
  },
};

/** Runs in the page: how the sheet and the result are drawn, apart from the typeface and what that moves. */
const looks = () =>
  [...document.querySelectorAll('[aria-label=Attributes] *, [data-done] *, .tray-foot')].map((element) => {
    const { display, position, color, backgroundColor, padding, gap, fontSize, borderRadius } =
      getComputedStyle(element);
    return [display, position, color, backgroundColor, padding, gap, fontSize, borderRadius].join();
  });

for (const [game, { name, pieces, make }] of Object.entries(FIRST_RESULTS))
  test(`a first result of the ${game} game is shown, styled and spoken with the budgeted files alone`, async ({
    page,
  }) => {
    const release = await allowOnlyBudgeted(page, game);
    await page.goto('/', { waitUntil: 'commit' });
    await make(page);
    await expect(stage(page).locator('[data-done=true] [data-figure]')).toHaveText(/^\d+ /);
    await expect(stage(page).locator(pieces).first()).toBeVisible();
    await expect(said(page)).toContainText(name);
    const first = await page.evaluate(looks);
    release();
    await expect(button(page, 'Menu')).toBeVisible();
    await expect(page.locator('style')).toHaveCount(0);
    expect(await page.evaluate(looks)).toEqual(first);
  });

test('the welcome is painted from the HTML, and a tap on it counts once the app arrives', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*', (route) => held.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'commit' });
  await tap(page, 'Try the dice game');
  release();
  await expect(button(page, /^Swordplay/)).toBeVisible();
});
