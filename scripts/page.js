// How the tests, the benchmark and the pictures drive a page.

export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1440, height: 900 };

const IN_FRONT = 'dialog[open]:last-of-type *, body:not(:has(dialog[open])) *';

/**
 * @param {import('@playwright/test').Page | import('@playwright/test').Locator} scope
 * @param {string | RegExp} name
 * @returns {import('@playwright/test').Locator}
 */
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/**
 * Taps buttons by name, one after another. While a dialog is open, they are looked for in it.
 * @param {import('@playwright/test').Page} page
 * @param {...(string | RegExp)} names
 * @returns {Promise<void>}
 */
export async function tap(page, ...names) {
  for (const name of names) await button(page, name).and(page.locator(IN_FRONT)).click();
}

/**
 * Two clicks of the mouse on the middle of a control, whatever lies there by the second.
 * @param {import('@playwright/test').Locator} control
 * @returns {Promise<void>}
 */
export async function doubleTap(control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.evaluate((element) => element.getBoundingClientRect().toJSON());
  await control.page().mouse.dblclick(x + width / 2, y + height / 2, { delay: 50 });
}
