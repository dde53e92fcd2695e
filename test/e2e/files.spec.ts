import { readFileSync } from 'node:fs';
import { contentOf } from '../fixtures/format-1';
import { longCampaign } from '../table/campaign';
import { edit, sit } from '../table/sit';
import {
  AWKWARD,
  backUp,
  button,
  chooseFile,
  dialog,
  download,
  expect,
  field,
  openRecords,
  sheet,
  tap,
  test,
  trySample,
} from './app';

const fixture = (name) => readFileSync(`test/fixtures/format-1/${name}`, 'utf8');

test('a backup is restored from the empty screen as equal data, and its age is shown', async ({ page }) => {
  await page.goto('/');
  await tap(page, 'Import');
  await chooseFile(page, fixture('backup.json'), 'backup.bin');
  await tap(page, 'Import 2 tables');
  await expect(page.getByText('Never backed up')).toHaveCount(2);
  expect(await backUp(page)).toMatchObject(contentOf(JSON.parse(fixture('backup.json'))));
  await page.clock.setFixedTime(Date.now() + 3.5 * 86_400_000);
  await page.reload();
  await expect(page.getByText('Backed up 3 days ago')).toHaveCount(2);
});

test('a character moves to another device by link, and back by pasted text as a copy', async ({ page, device }) => {
  await openRecords(page, sit('cards').send(edit('isolde', 'name', AWKWARD)).records);
  await tap(page, 'Menu', 'Export character');
  await expect(page.getByRole('img', { name: 'QR code: Character link' })).toBeVisible();
  const phone = await device();
  await phone.goto(await field(page, 'Character link').inputValue());
  await tap(phone, 'Import character');
  await expect(sheet(phone).getByRole('heading', { level: 2 })).toHaveText(AWKWARD);

  const file = await download(phone, 'Menu', 'Export character', 'Save as a file');
  await tap(page, 'Close', 'Import');
  await field(page, 'Or paste a file’s text, or a character link').fill(file);
  await tap(page, 'Import character');
  await expect(sheet(page).getByRole('heading', { level: 2 })).toHaveText(`${AWKWARD} (copy)`);
  expect((await backUp(page)).tables[0].sheets).toHaveLength(4);
});

test('a dropped character of the wrong game is refused, and changes nothing', async ({ page }) => {
  await trySample(page, 'cards');
  const before = await backUp(page);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'wren.json'));
    return transfer;
  }, fixture('dice-character.json'));
  await sheet(page).dispatchEvent('drop', { dataTransfer });
  await field(page, 'Into').selectOption('The Drowned Light');
  await expect(dialog(page).getByRole('alert')).toContainText('Wrong game');
  await tap(page, 'Close');
  expect(await backUp(page)).toEqual(before);
});

test('persistent storage is asked for, and a reminder comes once play has piled up', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await openRecords(page, longCampaign(59, 3));
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await expect(button(page, 'Back up now')).toBeHidden();
  await tap(page, /^Notice/, 'Roll');
  await download(page, 'Back up now');
  await expect(button(page, 'Back up now')).toBeHidden();
});

test('a table is made in a browser that cannot be asked for persistent storage', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.storage);
  await trySample(page, 'dice');
  await expect(sheet(page)).toContainText('Wren Ashdown');
});

test('a backup goes to the share sheet', async ({ page }) => {
  await page.addInitScript(() =>
    Object.assign(navigator, {
      canShare: () => true,
      share: async ({ files }) => (window.shared = await files[0].text()),
    }),
  );
  await trySample(page, 'dice');
  const backup = await backUp(page);
  await tap(page, 'Menu', 'Backups', 'Share a backup');
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(JSON.stringify(backup));
});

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
