import { readFileSync } from 'node:fs';
import { button, expect, hand, PHONE, tap, test } from './app';

test.use({ viewport: PHONE });

/** Holds back every file that the page does not itself name, which is what the size budget counts. */
async function allowOnlyBudgeted(page) {
  const html = readFileSync('dist/index.html', 'utf8');
  await page.route(
    '**/assets/*',
    (route) => html.includes(route.request().url().split('/').at(-1)) && route.continue(),
  );
}

test('a dice sheet can be tapped with the budgeted files alone', async ({ page }) => {
  await allowOnlyBudgeted(page);
  await page.goto('/');
  await tap(page, 'Try the dice game', /^Swordplay/);
  await expect(page.getByText('Agility · 4d8 + 2d6')).toBeVisible();
  await expect(button(page, 'Roll')).toBeEnabled();
});

test('a card sheet can be tapped with the budgeted files alone', async ({ page }) => {
  await allowOnlyBudgeted(page);
  await page.goto('/');
  await tap(page, 'Try the card game', /^Essence/);
  await hand(page).last().click();
  await expect(button(page, 'Play')).toBeEnabled();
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
