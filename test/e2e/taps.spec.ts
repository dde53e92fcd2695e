import { button, dialog, doubleTap, expect, group, log, PHONE, tap, test, trySample, field, sheet } from './app';

const settled = (page) => page.locator('[data-shield]').waitFor({ state: 'detached' });

test('a double tap opens a dialog once, deletes one row, and closes one dialog', async ({ page }) => {
  await trySample(page, 'dice');
  await doubleTap(button(page, 'Roster'));
  await settled(page);
  const rows = button(dialog(page), /^Delete /);
  await expect(rows.first()).toBeVisible();
  const count = await rows.count();
  await doubleTap(rows.first());
  await settled(page);
  await expect(rows).toHaveCount(count - 1);

  const npc = dialog(page).getByRole('checkbox', { name: 'NPC' }).first();
  await doubleTap(npc);
  await settled(page);
  await expect(npc).toBeChecked();

  await tap(page, 'Close', 'Menu', 'Table settings');
  await expect(page.locator('dialog[open]')).toHaveCount(2);
  await page.mouse.dblclick(5, 5, { delay: 50 });
  await settled(page);
  await expect(page.locator('dialog[open]')).toHaveCount(1);
});

test('with a real deck, Play and a flip key count once', async ({ page }) => {
  await trySample(page, 'cards');
  await tap(page, 'Menu', 'Table settings');
  await page.getByLabel(/^Real deck/).click();
  await tap(page, 'Close', 'Close', /^Physique/);
  const keys = group(page, 'Tap in a card').getByRole('button', { name: / of / });
  await keys.first().click();
  await doubleTap(button(page, 'Play'));
  await settled(page);
  await expect(page.getByText(/^On the table: [^,]+$/)).toBeVisible();
  await doubleTap(keys.first());
  await settled(page);
  await expect(page.getByText(/^On the table: [^,]+, [^,]+$/)).toBeVisible();
});

test('quick taps on different controls all count, even across a shared edge', async ({ page }) => {
  await trySample(page, 'dice');
  await tap(page, /^Athletics/);
  const [first, second] = [1, 2].map((level) => button(page, new RegExp(`^Difficulty ${level} `)));
  const [left, right] = [await first.boundingBox(), await second.boundingBox()];
  await page.mouse.click(left.x + left.width - 2, left.y + left.height / 2);
  await page.mouse.click(right.x + 2, right.y + right.height / 2);
  await expect(second).toHaveAttribute('aria-pressed', 'true');
  await tap(page, 'Roll');
  // Roll widens as the waiting ruling goes, so its middle is no longer under the shield that would make a tap wait.
  await settled(page);
  await tap(page, 'Roll');
  await expect(log(page).filter({ hasText: 'Athletics' })).toHaveCount(2);
});

test('the shield reaches the last pixel at which a second tap is dropped', async ({ page }) => {
  await trySample(page, 'dice');
  await settled(page);
  const box = await button(page, /^Athletics/).boundingBox();
  const at = [Math.round(box.x + 50), Math.round(box.y + box.height / 2)];
  await page.evaluate(([x, y]) => {
    new MutationObserver(() => {
      window.covered ||= document.elementFromPoint(x + 20, y).hasAttribute('data-shield');
    }).observe(document.body, { subtree: true, childList: true });
  }, at);
  await page.mouse.click(...at);
  await expect.poll(() => page.evaluate(() => window.covered)).toBe(true);
});

test('the E key opens the editor and closes it', async ({ page }) => {
  await trySample(page, 'dice');
  await button(page, 'Edit').waitFor();
  await page.keyboard.press('e');
  await expect(field(page, 'Notes')).toBeVisible();
  await page.keyboard.press('e');
  await expect(field(page, 'Concept')).toBeHidden();
  await expect(sheet(page)).toBeVisible();
});

test('on a phone, an offer of Undo hides neither the editor’s Done nor a dialog’s Close', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await trySample(page, 'dice');
  await tap(page, 'Edit', 'Remove Stealth', 'Done');
  await expect(button(page, 'Undo')).toBeVisible();
  await tap(page, 'Dismiss', 'Roster', 'Delete Bram Hollis', 'Close');
  await expect(button(page, 'Undo')).toBeVisible();
});
