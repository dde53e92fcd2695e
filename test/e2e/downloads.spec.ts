import { assetsToTable, gzippedKb } from '../../scripts/weight.js';
import { button, dialog, expect, field, group, hand, log, PHONE, said, show, stage, tap, test, trySample } from './app';

test.use({ viewport: PHONE });

const failure = (page) => page.getByRole('alert').filter({ hasText: /could not be loaded\. Check/ });

/** Fails the matching requests until the function that it gives is called. */
async function cut(page, pattern) {
  await page.context().route(pattern, (route) => route.abort());
  return () => page.context().unroute(pattern);
}

/** The size that `docs/performance.md` gives. */
const REACHED_KB = 274;

for (const game of ['dice', 'cards'])
  test(`a whole ${game} table is within 10% of its known size, and needs no other file`, async ({
    page,
    device,
    baseURL,
  }) => {
    const assets = await assetsToTable(await device(), baseURL, game);
    expect(gzippedKb(assets)).toBeLessThan(REACHED_KB * 1.1);

    await cut(page, ({ pathname }) => pathname.startsWith('/assets/') && !assets.includes(pathname));
    await trySample(page, game);
    if (game === 'dice') await tap(page, /^Swordplay/, 'Roll');
    else {
      await group(page, 'Attributes').getByRole('button').first().click();
      await hand(page).first().click();
      await page.locator('[data-main]').click();
    }
    await expect(stage(page).and(page.locator('[data-done=true], :has([data-done=true])'))).toBeVisible();
    await show(page, 'Log');
    await expect(log(page).last()).toContainText(game === 'dice' ? 'Swordplay' : /\d/);
    await expect(failure(page)).toBeHidden();
  });

for (const file of ['index-*.js', 'index-*.css', 'table-*.js', 'dice-*.js', 'toll-bridge-*.js'])
  test(`without ${file} there is a message, and Try again brings the app`, async ({ page }) => {
    const mend = await cut(page, `**/assets/${file}`);
    await page.goto('/#/try/dice');
    await expect(failure(page)).toBeVisible();
    await mend();
    await tap(page, 'Try again', /^Swordplay/, 'Roll');
    await expect(said(page)).toContainText('Swordplay');
    await expect(failure(page)).toBeHidden();
  });

test('without the editor there is no message until it is wanted, and Try again opens it', async ({ page }) => {
  const mend = await cut(page, '**/assets/Editor-*');
  await trySample(page, 'dice');
  await tap(page, /^Swordplay/, 'Roll');
  await expect(said(page)).toContainText('Swordplay');
  await expect(failure(page)).toBeHidden();
  await tap(page, 'Edit');
  await expect(failure(page)).toBeVisible();
  await mend();
  await tap(page, 'Try again');
  await expect(field(page, 'Concept')).toBeVisible();
});

test('once a table has loaded, its editor, menu and roster open with the server gone', async ({ page }) => {
  await page.goto('/#/try/dice', { waitUntil: 'networkidle' });
  await cut(page, '**/*');
  await tap(page, 'Edit', 'Done', 'Menu', 'Table settings', 'Close', 'Roster', 'Paste characters');
  await expect(field(page, 'Stat blocks, or a spreadsheet')).toBeVisible();
  await expect(failure(page)).toBeHidden();
});

test('a return visit goes to its table without showing the home screen', async ({ page }) => {
  await trySample(page, 'dice');
  await page.addInitScript(() =>
    new MutationObserver(() => (window.sawHome ||= document.body?.textContent.includes('Try the dice game'))).observe(
      document,
      { subtree: true, childList: true },
    ),
  );
  await page.goto('/');
  await expect(button(page, /^Swordplay/)).toBeVisible();
  expect(await page.evaluate(() => window.sawHome)).toBe(false);
});

test('without the link’s code play goes on, and Try again opens the invitation', async ({ page }) => {
  await trySample(page, 'dice');
  const mend = await cut(page, '**/*');
  await tap(page, 'Invite players', 'Try again');
  await expect(page.getByText('The server still does not answer.')).toBeVisible();
  await tap(page, /^Swordplay/, 'Roll');
  await expect(said(page)).toContainText('Swordplay');
  await mend();
  await tap(page, 'Try again');
  await expect(field(dialog(page), 'Invite link')).toHaveValue(/join/);
});

test('a part that keeps failing in this page, though the server answers, is fetched by a reload', async ({ page }) => {
  await trySample(page, 'dice');
  const mend = await cut(page, '**/assets/InviteDialog-*');
  await tap(page, 'Invite players');
  await Promise.all([page.waitForEvent('load'), tap(page, 'Try again')]);
  await mend();
  await tap(page, 'Invite players');
  await expect(field(page, 'Invite link')).toHaveValue(/join/);
});

test('a guest whose join screen failed gets it on Try again', async ({ page, device, baseURL }) => {
  await trySample(page, 'dice');
  await tap(page, 'Invite players');
  const guest = await device({ baseURL });
  const mend = await cut(guest, '**/assets/Join-*');
  await guest.goto(await field(page, 'Invite link').inputValue());
  await expect(failure(guest)).toBeVisible();
  await mend();
  await tap(guest, 'Try again');
  await expect(button(guest, 'Join')).toBeVisible();
});

test('the odds of a large pool arrive on Try again', async ({ page }) => {
  const mend = await cut(page, '**/assets/odds.worker-*');
  await trySample(page, 'dice');
  await tap(page, /^Notice/, 'Adjust');
  await field(page, 'Soft').fill('20');
  await show(page, 'GM');
  await expect(failure(page)).toBeVisible();
  await mend();
  await tap(page, 'Try again');
  await expect(page.getByRole('img', { name: /^Chance of each value/ })).toBeVisible();
});
