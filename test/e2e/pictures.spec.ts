import { dialog, expect, field, sheet, tap, test, trySample } from './app';

/** Runs in the page: a PNG of noise, which is the hardest picture to make small. */
function noise() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2000, height: 1500 });
  const pixels = new ImageData(2000, 1500);
  for (let at = 0; at < pixels.data.length; at++) pixels.data[at] = at % 4 === 3 ? 255 : Math.random() * 256;
  canvas.getContext('2d').putImageData(pixels, 0, 0);
  return canvas.toDataURL().split(',')[1];
}

const measure = (image) =>
  image.evaluate(async (each) => {
    await each.decode();
    return { shape: each.naturalWidth / each.naturalHeight, bytes: atob(each.src.split(',')[1]).length };
  });

test('a picked picture is scaled down and drawn, and anything else is refused', async ({ page }) => {
  await trySample(page, 'dice');
  const photo = { name: 'photo.png', mimeType: 'image/png', buffer: Buffer.from(await page.evaluate(noise), 'base64') };
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  await tap(page, 'Edit');
  const picker = field(page, 'Add a portrait');
  await picker.setInputFiles({ name: 'face.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg) });
  await expect(page.getByText('not a picture that can be read')).toBeVisible();
  await picker.setInputFiles({ ...photo, buffer: Buffer.alloc(25_000_001) });
  await expect(page.getByText('larger than the limit of 25 MB')).toBeVisible();
  await picker.setInputFiles(photo);
  await tap(page, 'Done');
  const portrait = await measure(sheet(page).locator('img'));
  expect(portrait.shape).toBe(1);
  expect(portrait.bytes).toBeLessThanOrEqual(30_000);

  await tap(page, 'Menu', 'GM notes');
  await field(page, 'Add a picture').setInputFiles(photo);
  const handout = await measure(dialog(page).getByRole('img', { name: 'Notes' }));
  expect(handout.shape).toBeCloseTo(4 / 3, 2);
  expect(handout.bytes).toBeLessThan(500_000);
});
