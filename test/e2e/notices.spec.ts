import { QUARRY } from '../table/adventure/sample';
import { button, chooseFile, dialog, expect, tap, test, openFixture } from './app';

test('on a small phone a notice lies below the header, and below a dialog’s Close', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openFixture(page, 'dice');
  const liesBelow = (above) =>
    expect
      .poll(async () => {
        const [notice, box] = [await button(page, 'Dismiss').locator('..').boundingBox(), await above.boundingBox()];
        return notice.y - box.y - box.height;
      })
      .toBeGreaterThanOrEqual(0);
  await tap(page, 'Menu', 'Import');
  await chooseFile(page, QUARRY);
  await tap(page, 'Import the adventure');
  await liesBelow(page.getByRole('banner'));
  await liesBelow(button(page, 'Begin scene'));
  await tap(page, 'Menu', 'Import');
  await chooseFile(page, QUARRY);
  await expect(dialog(page)).toContainText('nothing to add');
  await liesBelow(button(dialog(page), 'Close'));
});
