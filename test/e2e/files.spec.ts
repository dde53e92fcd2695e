import { edit, sit } from '../table/sit';
import { AWKWARD, expect, field, openRecords, PHONE, show, tap, test, trySample } from './app';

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
  await tap(page, 'Menu', 'Backups', 'Choose a backup file', 'Start a new file');
  await expect.poll(kept).toContain('Wren Ashdown');
  await tap(page, 'Close');
  await field(page, 'Write in the log').fill('After the pause');
  await tap(page, 'Add note');
  await expect(page.getByRole('log')).toContainText('After the pause');
  await page.clock.fastForward(20_000);
  await expect.poll(kept).toContain('After the pause');
});

const LONG = 'Strength of character in the face of overwhelming odds and bad weather';
const RENAMED = {
  dice: { ...edit('wren', 'name', LONG), row: { list: 'attributes', id: 'agility' } },
  cards: { type: 'renameAttribute', attributeId: 'physique', name: LONG },
};

const cutOff = (article) =>
  [...article.querySelectorAll('span')]
    .filter((each) => getComputedStyle(each).overflow !== 'visible')
    .filter((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight)
    .map((each) => each.textContent);

for (const [game, id] of [
  ['dice', 'wren'],
  ['cards', 'isolde'],
])
  for (const [size, viewport, colorScheme] of [
    ['laptop', { width: 1440, height: 900 }, 'light'],
    ['phone', PHONE, 'dark'],
  ])
    test(`Print sheet on a ${size} prints the ${game} sheet alone and uncut, on one page`, async ({ device }) => {
      const page = await device({ viewport, colorScheme });
      // The browser's print window would wait for a person, so `pdf` below prints in its place.
      await page.addInitScript(() => void (window.print = () => (window.printed = true)));
      await openRecords(
        page,
        sit(game)
          .send(edit(id, 'name', AWKWARD))
          .send(RENAMED[game]).records,
      );
      await show(page, 'Log');
      await tap(page, 'Menu', 'Print sheet');
      await page.waitForFunction(() => window.printed);
      for (const format of ['A4', 'Letter']) {
        const pdf = await page.pdf({ format, path: test.info().outputPath(`${format}.pdf`) });
        expect(String(pdf).match(/\/Type \/Page\b/g)).toHaveLength(1);
      }
      await page.emulateMedia({ media: 'print' });
      const printed = page.locator('article');
      await expect(printed).toContainText(AWKWARD);
      await expect(printed).toContainText(LONG);
      expect(await page.locator('body').innerText()).toBe(await printed.innerText());
      expect(await printed.evaluate(cutOff)).toEqual([]);
    });
