import { fighting, recruit } from '../table/fight';
import { edit, sit } from '../table/sit';
import { backUp, button, expect, group, log, openRecords, stage, tap, test } from './app';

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

for (const [width, height] of [
  [360, 640],
  [375, 553],
  [1280, 800],
]) {
  test(`at ${width}x${height} the dice of an attack on two can be read, and a target is then in view`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const at = sit('dice');
    await openRecords(
      page,
      fighting(at, { recruits: [recruit('wren'), recruit('troll'), recruit('goblin', 8)] }).records,
    );
    await tap(page, /^Goblin 1,/, /^Goblin 2,/, 'Roll');
    await expect(stage(page).locator('[data-done=true] [data-face]').first()).toBeVisible();
    const sizes = await stage(page)
      .locator('[data-face]')
      .evaluateAll((dice) => dice.map((die) => die.offsetHeight));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(32);
    if (width < 640) await expect(button(page, /^Open the result/)).toBeVisible();
    const fighters = page.getByRole('list', { name: 'Order' }).getByRole('button');
    const places = await fighters.evaluateAll((cards) =>
      cards.map((card) => {
        const { x, y, width, height } = card.getBoundingClientRect();
        return { y, seen: card.contains(document.elementFromPoint(x + width / 2, y + height / 2)) };
      }),
    );
    expect(places.filter(({ seen }) => seen).length).toBeGreaterThanOrEqual(3);
    if (width > 640) expect(places.map(({ y }) => y)).toEqual(Array(10).fill(places[0].y));
  });
}

test('with ten attacks waiting, the hand is in view on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openRecords(
    page,
    fighting(sit('cards'), { recruits: [recruit('wight', 10), recruit('isolde')] }).next(1).records,
  );
  await tap(page, /^Isolde Marsh,/, 'All 9', 'Attack');
  await expect(group(page, 'Other open actions')).toContainText('Also open (9)');
  await expect(group(page, 'Hand')).toBeInViewport({ ratio: 0.9 });
  await expect(button(page, 'Defend')).toBeInViewport({ ratio: 1 });
});
