import { expect, field, group, sheet, tap, test, openFixture } from './app';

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
  await openFixture(page, 'dice');
  const photo = { name: 'photo.png', mimeType: 'image/png', buffer: Buffer.from(await page.evaluate(noise), 'base64') };
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  await tap(page, 'Edit');
  const picker = field(page, 'Add a portrait');
  await picker.setInputFiles({ name: 'face.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg) });
  await expect(page.getByText('not a picture that can be read')).toBeVisible();
  await picker.setInputFiles({ ...photo, buffer: Buffer.alloc(25_000_001) });
  await expect(page.getByText('larger than the limit of 25 MB')).toBeVisible();
  await picker.setInputFiles(photo);
  await tap(page, 'Use as portrait', 'Done');
  const portrait = await measure(sheet(page).locator('img'));
  expect(portrait.shape).toBe(1);
  expect(portrait.bytes).toBeLessThanOrEqual(30_000);

  await tap(page, 'Scene', 'Edit the page');
  await field(page, 'Add a picture').setInputFiles(photo);
  const handout = await measure(page.getByRole('img', { name: 'Notes' }));
  expect(handout.shape).toBeCloseTo(4 / 3, 2);
  expect(handout.bytes).toBeLessThan(500_000);
});

/** Runs in the page: a tall picture in three bands, red over green over blue. */
function bands() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 1800 });
  const pen = canvas.getContext('2d');
  for (const [band, colour] of ['#f00', '#0f0', '#00f'].entries()) {
    pen.fillStyle = colour;
    pen.fillRect(0, band * 600, 600, 600);
  }
  return canvas.toDataURL().split(',')[1];
}

/** The colours near the top and the bottom of a portrait. */
const coloursOf = (image) =>
  image.evaluate(async (each) => {
    await each.decode();
    const pen = new OffscreenCanvas(100, 100).getContext('2d');
    pen.drawImage(each, 0, 0, 100, 100);
    return [3, 96].map((y) => ['red', 'green', 'blue'][pen.getImageData(50, y, 1, 1).data.findIndex((n) => n > 128)]);
  });

test('a tall portrait starts at its top, and is moved and zoomed without dragging', async ({ page }) => {
  await openFixture(page, 'dice');
  const tall = { name: 'tall.png', mimeType: 'image/png', buffer: Buffer.from(await page.evaluate(bands), 'base64') };
  const crop = page.getByRole('application', { name: /^Crop/ });
  async function expectAfter(adjust, colours) {
    await page.getByLabel(/^(Add a|Change) portrait/).setInputFiles(tall);
    await expect(crop).toBeVisible();
    await adjust();
    await tap(page, 'Use as portrait');
    await expect(crop).toBeHidden();
    await expect.poll(() => coloursOf(group(page, 'Edit sheet').locator('img'))).toEqual(colours);
  }
  const up = () => tap(page, 'Move the picture up');
  await tap(page, 'Edit');
  await expectAfter(() => undefined, ['red', 'red']);
  await expectAfter(up, ['red', 'green']);
  await expectAfter(async () => {
    await up();
    await page.getByRole('slider', { name: 'Zoom' }).press('End');
  }, ['red', 'red']);
  await expectAfter(async () => {
    for (let presses = 0; presses < 45; presses++) await crop.press('ArrowUp');
  }, ['blue', 'blue']);
});

test('a picture of more than 120 million pixels is refused by its header alone', async ({ page }) => {
  await openFixture(page, 'dice');
  const buffer = Buffer.from(await page.evaluate(bands), 'base64').subarray(0, 33);
  for (const at of [16, 20]) buffer.writeUInt32BE(22_000, at);
  const huge = { name: 'huge.png', mimeType: 'image/png', buffer };
  const refusal = 'at 22000 by 22000, is larger than the limit of 120 million pixels';
  await tap(page, 'Edit');
  await field(page, 'Add a portrait').setInputFiles(huge);
  await expect(page.getByText(refusal)).toBeVisible();
  await page.reload();
  await tap(page, 'Scene', 'Edit the page');
  await field(page, 'Add a picture').setInputFiles(huge);
  await expect(page.getByText(refusal)).toBeVisible();
});
