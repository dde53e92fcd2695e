import { dialog, expect, field, group, tap, test, trySample } from './app';

const maximum = (page) => field(group(page, 'Health'), 'Maximum (0: none)');

for (const [way, leaveAndReturn] of [
  ['Back', (page) => page.goBack().then(() => page.goForward())],
  [
    'another address',
    async (page) => {
      await page.evaluate(() => (location.hash = '/'));
      await expect(page.getByRole('button', { name: 'New table' })).toBeVisible();
      await page.goBack();
    },
  ],
])
  test(`a number that is still being typed outlasts ${way}`, async ({ page }) => {
    await trySample(page, 'dice');
    await tap(page, 'Edit');
    await maximum(page).fill('25');
    await leaveAndReturn(page);
    await expect(maximum(page)).toHaveValue('25');
    await expect(field(group(page, 'Health'), 'Value')).toHaveValue('10');
  });

test('a reload asks first while a number is being typed, and staying saves it', async ({ page }) => {
  await trySample(page, 'dice');
  await tap(page, 'Edit');
  await maximum(page).fill('25');
  const asked = page.waitForEvent('dialog').then((question) => question.dismiss().then(() => question.type()));
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect(await asked).toBe('beforeunload');
  await page.evaluate(() => history.back());
  await expect(field(page, 'Health (of 25)')).toHaveValue('10');
});

test('Escape in Template keeps the typed rows, and the line that was being typed', async ({ page }) => {
  await trySample(page, 'dice');
  await tap(page, 'Roster', 'Template');
  await field(page, 'Add or change counters').pressSequentially('Luck 3/5\nGold 30');
  await page.keyboard.press('Escape');
  await tap(page, 'Template');
  await expect(dialog(page).getByRole('list', { name: 'Counters' })).toContainText(/Luck.*Gold/);
});
