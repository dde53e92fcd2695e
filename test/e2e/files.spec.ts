import { edit, sit } from '../table/sit';
import { AWKWARD, expect, field, openRecords, sheet, tap, test, trySample } from './app';

test('a chosen file is refreshed when play pauses', async ({ page }) => {
  await page.clock.install();
  // A real file handle, from the browser's private file system in place of its picker.
  await page.addInitScript(() => {
    window.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('kept.json', { create: true });
  });
  const kept = () =>
    page.evaluate(async () => (await (await window.showSaveFilePicker()).getFile()).text()).catch(() => '');
  await trySample(page, 'dice');
  await tap(page, 'Menu', 'Backups', 'Choose a backup file');
  await expect.poll(kept).toContain('Wren Ashdown');
  await tap(page, 'Close', 'Close');
  await field(page, 'Write in the log').fill('After the pause');
  await tap(page, 'Add note');
  await expect(page.getByRole('log')).toContainText('After the pause');
  await page.clock.fastForward(20_000);
  await expect.poll(kept).toContain('After the pause');
});

for (const [game, id] of [
  ['dice', 'wren'],
  ['cards', 'isolde'],
]) {
  test(`a ${game} sheet prints alone, on one page of A4 or Letter`, async ({ page }) => {
    await openRecords(page, sit(game).send(edit(id, 'name', AWKWARD)).records);
    for (const format of ['A4', 'Letter'])
      expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(1);
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('body').innerText()).toBe(await sheet(page).innerText());
    await expect(sheet(page)).toContainText(AWKWARD);
  });
}
