import { isDeepStrictEqual } from 'node:util';
import { eachCardInOnePlace } from '../../src/table/cards/model/table';
import { sentenceOf } from '../../src/table/journal/entry-text';
import { seeded } from '../seeded';
import { longCampaign } from '../table/campaign';
import { backUp, backupOf, button, chooseFile, expect, field, log, said, tap, test, openFixture } from './app';

/** Plays a card whenever it can, as fast as the page allows. */
function playOnAndOn() {
  const status = document.querySelector('[aria-label="Latest result"]');
  new MutationObserver(() => console.debug(status.textContent)).observe(status, { childList: true });
  const steps = ['[aria-label=Attributes] button', '[aria-label=Hand] button', '[aria-keyshortcuts=r]'];
  let step = 0;
  setInterval(() => {
    const next = document.querySelector(steps[step % 3]);
    if (document.querySelector('[aria-busy=true]')) return;
    step++;
    next.click();
  }, 4);
}

test('50 page kills at random moments lose no shown result, and no card', async ({ page, context }) => {
  test.slow();
  await openFixture(page, 'cards');
  const url = page.url();
  await page.close();
  const random = seeded(50);
  const shown = [];

  for (let kills = 0; kills < 50; kills++) {
    const victim = await context.newPage();
    victim.on('console', (message) => message.type() === 'debug' && shown.push(message.text()));
    await victim.goto(url);
    await said(victim).waitFor({ state: 'attached' });
    const session = await context.newCDPSession(victim);
    await Promise.all([
      victim.waitForEvent('console', (message) => message.type() === 'debug'),
      victim.evaluate(playOnAndOn),
    ]);
    await new Promise((resolve) => setTimeout(resolve, random(150)));
    await Promise.all([victim.waitForEvent('crash'), void session.send('Page.crash').catch(() => {})]);
    await victim.close();
  }

  const survivor = await context.newPage();
  await survivor.goto(url);
  const [{ table, entries }] = (await backUp(survivor)).tables;
  expect(eachCardInOnePlace(table)).toBe(true);
  expect(entries.map(({ id }) => id)).toEqual(entries.map((_, index) => index + 1));
  const stored = entries.map(sentenceOf);
  let found = 0;
  for (const sentence of stored) if (sentence === shown[found]) found++;
  expect(shown.length).toBeGreaterThanOrEqual(50);
  expect(shown.slice(found)).toEqual([]);
});

test('200 interleaved actions from two tabs are all kept, and both tabs show them', async ({ page, context }) => {
  await openFixture(page, 'dice');
  const other = await context.newPage();
  await other.goto(page.url());
  await tap(page, /^Swordplay/);
  await tap(other, /^Bram Hollis,/, /^Herblore/);
  const rollOften = (tab) =>
    button(tab, 'Roll').evaluate(async (roll) => {
      // Two rolls with no other tap between them would be a double tap.
      const adjust = roll.parentElement.querySelector('[aria-expanded]');
      for (let count = 0; count < 100; count++) {
        adjust.click();
        roll.click();
        do await new Promise((resolve) => setTimeout(resolve, 10));
        while (roll.ariaDisabled);
      }
    });
  await Promise.all([rollOften(page), rollOften(other)]);
  for (const [tab, text] of [
    [page, 'First'],
    [other, 'Second'],
  ]) {
    await field(tab, 'Write in the log').fill(text);
    await tap(tab, 'Add note');
    await expect(field(tab, 'Write in the log')).toBeEmpty({ timeout: 60_000 });
  }

  // The log draws only the rows that fit, and a roll's height depends on its dice.
  const newest = async (tab) => (await log(tab).allTextContents()).slice(-5).reverse();
  const wanted = ['Second', 'First', 'Not judged', 'Not judged', 'Not judged'];
  await expect.poll(() => newest(page)).toEqual(wanted.map((text) => expect.stringContaining(text)));
  await expect.poll(() => newest(other)).toEqual(await newest(page));
  const names = (await backUp(page)).tables[0].entries
    .filter(({ kind }) => kind === 'roll')
    .map(({ characterId }) => characterId);
  expect([names.length, names.filter((name) => name === 'wren').length]).toEqual([200, 100]);
  expect(names.indexOf('bram')).toBeLessThan(names.lastIndexOf('wren'));
});

test('a table of 100,000 entries is restored into a clean profile, and backs up as equal data', async ({ page }) => {
  test.setTimeout(600_000);
  const records = longCampaign(100_000, 100);
  await page.goto('/#/import');
  await chooseFile(page, backupOf(records));
  await button(page, 'Import 1 table').click({ timeout: 200_000 });
  await expect(log(page).last()).toBeVisible({ timeout: 300_000 });
  expect(await log(page).count()).toBeLessThan(60);
  const [restored] = (await backUp(page)).tables;
  expect(isDeepStrictEqual(restored, records)).toBe(true);
});
