import { button, expect, test } from './app';

const LACKS = {
  'registered properties, as Firefox 127 and Safari 16.3': () => delete CSS.registerProperty,
  'colour mixing, as Chrome 110': () => (CSS.supports = () => false),
};

for (const [lack, remove] of Object.entries(LACKS))
  test(`a browser without ${lack}, is told that it is too old`, async ({ page }) => {
    const notice = page.getByText(/too old.*16\.4, Chrome 111, Firefox 128/);
    await page.goto('/');
    await expect(button(page, 'Try the dice game')).toBeVisible();
    await expect(notice).toBeHidden();
    await page.addInitScript(remove);
    await page.reload();
    await expect(notice).toBeInViewport();
  });
