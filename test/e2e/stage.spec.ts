import { edit, sit } from '../table/sit';
import { backUp, expect, log, openRecords, stage, tap, test } from './app';

test('the faces at rest are the entry’s, after a skip and after a second roll mid-animation', async ({ page }) => {
  await openRecords(page, sit('dice').send(edit('wren', 'rank', 30, 'skills', 'stealth')).records);
  await tap(page, /^Stealth/);
  for (const taps of [['Roll'], ['Roll', 'Roll']]) {
    const before = await log(page).count();
    await tap(page, ...taps);
    await expect(log(page)).toHaveCount(before + taps.length);
    await stage(page).click();
    await expect(stage(page).locator('[data-done=true]')).toBeVisible();
    const shown = await stage(page)
      .locator('[data-face]')
      .evaluateAll((dice) => dice.map(({ dataset }) => [dataset.origin, Number(dataset.face)]));
    const { dice } = (await backUp(page)).tables[0].entries.at(-1).side;
    expect(shown).toEqual(dice.map(({ origin, faces }) => [origin, faces.at(-1)]));
    await tap(page, 'Dismiss');
  }
});
