import { expect, group, tap, test, openFixture } from './app';

async function editNotes(page) {
  await openFixture(page, 'dice');
  await tap(page, 'Scene', 'Edit the page');
  return page.getByRole('textbox', { name: 'Text', exact: true });
}

test('typing [[ suggests links, which are taken by key or by tap and are saved', async ({ page }) => {
  const text = await editNotes(page);
  await text.fill('');
  await text.pressSequentially('[[br');
  await text.press('ArrowDown');
  await text.press('Enter');
  await text.pressSequentially(' [[Raid: 2 go');
  await group(page, 'Links').getByRole('button', { name: 'Goblin' }).click();
  await page.keyboard.type(' [[wr');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await expect(text).toHaveValue('[[Bridge Troll]] [[Raid: 2 Goblin]] [[wr\n');
  await tap(page, 'Done editing the page');
  await expect(page.getByRole('button', { name: /^(Sheet: Bridge Troll|Fight: Raid)$/ })).toHaveCount(2);
});

test('a page keeps its place while the GM looks at a sheet', async ({ page }) => {
  await (await editNotes(page)).fill(`${'A line.\n\n'.repeat(60)}[[Goblin]]`);
  await tap(page, 'Done editing the page', 'Sheet: Goblin', 'Scene');
  await expect(page.getByRole('button', { name: 'Sheet: Goblin' })).toBeInViewport();
});
