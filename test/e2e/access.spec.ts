import AxeBuilder from '@axe-core/playwright';
import { button, expect, hand, LAPTOP, PHONE, said, tap, test, trySample } from './app';
import { LONG, TOURS } from './tour';

/** What scrolls or sticks out sideways. A field's own text may, and so may a tray's row that holds the `long` name. */
function sideways(long) {
  return [...document.querySelectorAll('body, body :not(input, textarea, svg *)')]
    .filter((element) => element.checkVisibility() && !element.closest('.sr-only, .truncate *, [aria-label=Result] *'))
    .filter((element) => !element.closest('.scrolling-row')?.textContent.includes(long))
    .filter((element) => {
      const scrolls =
        /auto|scroll/.test(getComputedStyle(element).overflowX) && element.scrollWidth > element.clientWidth + 1;
      return scrolls || element.getBoundingClientRect().right > innerWidth + 1;
    })
    .map((element) => element.outerHTML.slice(0, 160));
}

/** Text that ends in an ellipsis, and words that are broken across two lines. Only the `long` name may be. */
function cutText(long) {
  const shown = (element) => element.checkVisibility() && !element.textContent.includes(long) && !unseen(element);
  const unseen = (element) =>
    element && (getComputedStyle(element).clipPath === 'inset(50%)' || unseen(element.parentElement));
  const clipped = [...document.querySelectorAll('.truncate:not(select), [class*=line-clamp]')].filter(
    (each) => shown(each) && (each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 6),
  );
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode())
    if (shown(texts.currentNode.parentElement))
      for (const word of texts.currentNode.data.matchAll(/(?<=^|\s)\p{L}{2,12}(?=$|\s)/gu)) {
        const range = new Range();
        range.setStart(texts.currentNode, word.index);
        range.setEnd(texts.currentNode, word.index + word[0].length);
        if (new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top)).size > 1)
          broken.push(word[0]);
      }
  return [...clipped.map(({ textContent }) => `${textContent}…`), ...broken];
}

function smallTargets() {
  return [...document.querySelectorAll('button, select, a.button')]
    .filter((element) => element.checkVisibility() && Math.min(element.offsetWidth, element.offsetHeight) < 44)
    .map((element) => element.outerHTML.slice(0, 160));
}

async function violations(page) {
  const { violations: found } = await new AxeBuilder({ page })
    .options({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'] })
    .analyze();
  return found.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
  );
}

const SETTINGS = {
  'a light phone': { axe: true, viewport: PHONE },
  'a dark laptop': { axe: true, viewport: LAPTOP, colorScheme: 'dark' },
  'a 320 px phone in forced colours': { viewport: { width: 320, height: 568 }, forcedColors: 'active' },
  'a phone on its side': { viewport: { width: 844, height: 390 } },
  'a tablet': { viewport: { width: 768, height: 1024 } },
  'a phone at 200% text size': { viewport: PHONE, textSize: 32 },
};

for (const [setting, { axe, textSize, ...options }] of Object.entries(SETTINGS)) {
  test.describe(`on ${setting}`, () => {
    test.use({ ...options, reducedMotion: 'reduce' });
    for (const [name, tour] of Object.entries(TOURS)) {
      test(`the ${name} screens can be used, and fit${axe ? ', with no axe violation' : ''}`, async ({
        page,
        context,
      }) => {
        if (textSize)
          await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: textSize } });
        await tour(page, async (state, shown = page) => {
          expect.soft(await shown.evaluate(sideways, LONG), state).toEqual([]);
          if (name !== 'extremes') expect.soft(await shown.evaluate(cutText, LONG), state).toEqual([]);
          if (axe)
            expect.soft([...(await violations(shown)), ...(await shown.evaluate(smallTargets))], state).toEqual([]);
        });
      });
    }
  });
}

/** Tabs to a control and presses it. The focus must be somewhere in the app afterwards. */
async function press(page, control) {
  await control.waitFor();
  for (let stops = 0; !(await control.evaluate((element) => element === document.activeElement)); stops++) {
    expect(stops).toBeLessThan(150);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
  await expect(page.locator('body :focus')).toHaveCount(1);
}

test('the dice game is played by keyboard alone', async ({ page }) => {
  await page.goto('/');
  for (const name of ['Try the dice game', /^Swordplay/, 'Declare']) await press(page, button(page, name));
  await page.keyboard.type('I lunge\n');
  await expect(button(page, 'Declare')).toBeFocused();
  for (const name of [/^Difficulty 2 /, 'Roll', 'Skip', 'Edit', 'Done']) await press(page, button(page, name));
  await expect(said(page)).toHaveText(/^Wren Ashdown: Swordplay, \d+ success(es)?\. (Success|Failure)\.$/);
});

test('the card game is played by keyboard alone, with the GM’s shortcuts', async ({ page }) => {
  await page.goto('/');
  for (const name of ['Try the card game', /^Essence/]) await press(page, button(page, name));
  await button(page, 'Menu').waitFor();
  await press(page, hand(page).first());
  await page.keyboard.press('r');
  await expect(button(page, /^Judge: /)).toBeVisible();
  await expect(page.locator('body :focus')).toHaveCount(1);
  await page.keyboard.press('1');
  await expect(said(page)).toContainText('Success');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Take back');
});

test('a fight is played by keyboard alone', async ({ page }) => {
  await page.goto('/');
  for (const name of ['Try the dice game', 'Start a fight', 'Begin', /^Bridge Troll,/])
    await press(page, button(page, name));
  await page.keyboard.press('r');
  await expect(said(page)).toHaveText(/^Wren Ashdown: Heirloom sabre against Bridge Troll.* (Hit|Miss)\.$/);
  const turn = page.getByRole('status', { name: 'Turn' });
  await expect(turn).toHaveText('Round 1: Bram Hollis’s turn');
  // Sooner, it would be the second of a doubled key.
  await page.waitForTimeout(550);
  await page.keyboard.press('t');
  await expect(turn).toHaveText('Round 1: Bridge Troll’s turn');
  for (const name of [/^Bram Hollis,/, 'Roll', 'End the fight']) await press(page, button(page, name));
  await expect(page.getByRole('log')).toContainText('The fight ends in round 1');
});

test('a result is announced once, in a sentence', async ({ page }) => {
  await trySample(page, 'dice');
  await tap(page, /^Notice/, /^Difficulty 1 /);
  await expect(button(page, /^Difficulty 1 /)).toHaveAttribute('aria-pressed', 'true');
  await page.evaluate(() => {
    window.announced = [];
    new MutationObserver((changes) => {
      const live = changes.map(({ target }) =>
        (target.closest ? target : target.parentElement)?.closest('[role=status], [role=alert], [aria-live=polite]'),
      );
      window.announced.push(...[...new Set(live)].map((region) => region?.textContent).filter(Boolean));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await tap(page, 'Roll', 'Skip');
  await page.locator('[data-done=true]').waitFor();
  await expect
    .poll(() => page.evaluate(() => window.announced))
    .toEqual([expect.stringMatching(/^Wren Ashdown: Notice, \d+ success(es)?\. \w+\.$/)]);
});
