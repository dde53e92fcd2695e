import {
  button,
  dialog,
  doubleTap,
  expect,
  group,
  hand,
  log,
  PHONE,
  tap,
  test,
  openFixture,
  field,
  sheet,
} from './app';

async function middleOf(control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Taps in quick succession, one at each place. A mouse's clicks are counted as the system would count them. */
const QUICKLY = {
  async mouse(page, ...places) {
    for (const [index, place] of places.entries()) {
      await page.mouse.move(...place);
      const clickCount = place === places[0] ? index + 1 : 1;
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    }
  },
  async finger(page, ...places) {
    for (const place of places) await page.touchscreen.tap(...place);
  },
};

/** The page's clock stands still during `deeds`, so they are quick however slow the machine is. */
async function inOneInstant(page, deeds) {
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await deeds();
  await page.evaluate(() => delete performance.now);
}

for (const [pointer, quickly] of Object.entries(QUICKLY)) {
  test.describe(`with a ${pointer}`, () => {
    test.use({ hasTouch: pointer === 'finger' });

    async function tapOften(control, times) {
      const places = Array(times).fill(await middleOf(control));
      await inOneInstant(control.page(), () => quickly(control.page(), ...places));
    }

    test('a double tap opens a dialog once, deletes one row, and closes one dialog', async ({ page }) => {
      await openFixture(page, 'dice');
      await tapOften(button(page, 'Roster'), 2);
      const rows = button(dialog(page), /^Delete /);
      await expect(rows.first()).toBeVisible();
      const count = await rows.count();
      await tapOften(rows.first(), 2);
      await expect(rows).toHaveCount(count - 1);

      const npcs = dialog(page).getByRole('checkbox', { name: 'NPC', exact: true, checked: true });
      const before = await npcs.count();
      await tapOften(dialog(page).locator('label', { hasText: /^NPC$/ }).first(), 2);
      await expect(npcs).toHaveCount(before + 1);

      await tap(page, 'Close', 'Roster', 'Paste characters');
      await expect(page.locator('dialog[open]')).toHaveCount(2);
      await inOneInstant(page, () => quickly(page, ...Array(2).fill([5, 5])));
      await expect(page.locator('dialog[open]')).toHaveCount(1);
    });

    test('a double tap rolls once, sets a difficulty and ends one turn', async ({ page }) => {
      await openFixture(page, 'dice');
      await tap(page, /^Athletics/);
      await tapOften(button(page, /^Difficulty 2 /), 2);
      await expect(button(page, /^Difficulty 2 /)).toHaveAttribute('aria-pressed', 'true');
      await tapOften(button(page, 'Roll'), 2);
      await tap(page, 'Start a fight', 'Begin');
      await expect(log(page).filter({ hasText: 'Athletics' })).toHaveCount(1);
      await tapOften(button(page, 'Next turn'), 2);
      await expect(button(page, /has acted$/)).toHaveCount(1);
    });

    test('quick taps on neighbours both count, even across their shared edge', async ({ page }) => {
      await openFixture(page, 'dice');
      await tap(page, /^Athletics/);
      const [first, second] = [1, 2].map((level) => button(page, new RegExp(`^Difficulty ${level} `)));
      const [upper, lower] = [await first.boundingBox(), await second.boundingBox()];
      expect(lower.y - upper.y - upper.height).toBeLessThan(5);
      const x = upper.x + upper.width / 2;
      await inOneInstant(page, () => quickly(page, [x, upper.y + upper.height - 2], [x, lower.y + 2]));
      await expect(second).toHaveAttribute('aria-pressed', 'true');
    });

    test('three quick taps on Remove the last face remove three', async ({ page }) => {
      await openFixture(page, 'dice');
      await tap(page, /^Athletics/, 'Adjust', 'Real dice', ...Array(4).fill('Raise Inherent'), 'Roll');
      await tap(page, 'Face 1', 'Face 2', 'Face 3', 'Face 4');
      await expect(page.getByText('So far: 1, 2, 3, 4')).toBeVisible();
      await tapOften(button(page, 'Remove the last face'), 3);
      await expect(page.getByText(/^So far/)).toHaveText('So far: 1');
    });

    test('a second Close closes the next dialog', async ({ page }) => {
      // Both dialogs are then at their tallest, so one Close lies over the other.
      await page.setViewportSize({ width: 390, height: 400 });
      await openFixture(page, 'dice');
      await tap(page, 'Roster', 'Paste characters');
      await expect(page.locator('dialog[open]')).toHaveCount(2);
      await tapOften(button(dialog(page), 'Close'), 2);
      await expect(page.locator('dialog[open]')).toHaveCount(0);
    });

    test('a second Add item adds another', async ({ page }) => {
      await openFixture(page, 'dice');
      await tap(page, 'Edit');
      await inOneInstant(page, async () => {
        for (const count of [1, 2]) {
          await quickly(page, await middleOf(button(page, 'Add item')));
          await expect(page.getByLabel('New item', { exact: true })).toHaveCount(count);
        }
      });
    });

    test('a second tap on a card puts it back', async ({ page }) => {
      await openFixture(page, 'cards');
      await tap(page, /^Physique/);
      await tapOften(hand(page).last(), 2);
      await expect(hand(page).last()).toHaveAttribute('aria-pressed', 'false');
      await tapOften(hand(page).last(), 3);
      await expect(hand(page).last()).toHaveAttribute('aria-pressed', 'true');
    });
  });
}

async function swipeUp(page, x, y) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  for (let step = 1; step <= 5; step++) await touch('touchMove', { x, y: y - 20 * step });
  await touch('touchEnd');
}

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  for (const [name, pointer, scroll] of [
    ['the wheel', 'mouse', (page) => page.mouse.wheel(0, 100)],
    ['a swipe', 'finger', swipeUp],
  ]) {
    test(`${name} scrolls from the place of a tap at once`, async ({ page }) => {
      await openFixture(page, 'dice');
      const skill = button(sheet(page), /^Athletics/);
      const place = await middleOf(skill);
      const top = async () => (await skill.boundingBox()).y;
      const before = await top();
      await inOneInstant(page, async () => {
        await QUICKLY[pointer](page, place);
        await scroll(page, ...place);
      });
      await expect(skill).toHaveAttribute('aria-pressed', 'true');
      await expect.poll(top).toBeLessThan(before - 50);
    });
  }
});

test('with a real deck, Play and a flip key count once', async ({ page }) => {
  await openFixture(page, 'cards');
  await tap(page, 'Menu', 'Table settings');
  await page.getByLabel(/^Real deck/).click();
  await tap(page, 'Close', /^Physique/);
  const keys = group(page, 'Tap in a card').getByRole('button', { name: / of / });
  await keys.first().click();
  await doubleTap(button(page, 'Play'));
  await expect(page.getByText(/^On the table: [^,]+$/)).toBeVisible();
  await doubleTap(keys.first());
  await expect(page.getByText(/^On the table: [^,]+, [^,]+$/)).toBeVisible();
});

test('the E key opens the editor and closes it', async ({ page }) => {
  await openFixture(page, 'dice');
  await button(page, 'Edit').waitFor();
  await page.keyboard.press('e');
  await expect(field(page, 'Notes')).toBeVisible();
  await page.keyboard.press('e');
  await expect(field(page, 'Concept')).toBeHidden();
  await expect(sheet(page)).toBeVisible();
});

test('on a phone, an offer of Undo hides neither the editor’s Done nor a dialog’s Close', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openFixture(page, 'dice');
  await tap(page, 'Edit', 'Remove Stealth', 'Done');
  await expect(button(page, 'Undo')).toBeVisible();
  await tap(page, 'Dismiss', 'Roster', 'Delete Bram Hollis', 'Close');
  await expect(button(page, 'Undo')).toBeVisible();
});
