import { button, expect, log, tap, test, trySample } from './app';

function watchDevice() {
  window.seen = { locks: 0, sounds: 0, buzzes: 0 };
  navigator.wakeLock.request = async () => {
    window.seen.locks++;
    return { release: async () => window.seen.locks-- };
  };
  navigator.vibrate = () => window.seen.buzzes++;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.seen.sounds++;
    start.call(this, when);
  };
}

test('the screen stays awake and a roll is silent, until the switches say otherwise', async ({ page }) => {
  await page.addInitScript(watchDevice);
  const seen = () =>
    page.evaluate(() => ({ awake: window.seen.locks, heard: window.seen.sounds > 0, felt: window.seen.buzzes > 0 }));
  await trySample(page, 'dice');
  await tap(page, /^Notice/, 'Roll');
  await expect(log(page)).toHaveCount(1);
  await expect.poll(seen).toEqual({ awake: 1, heard: false, felt: true });

  await tap(page, 'Menu');
  await page.getByLabel('Dice and card sounds').check();
  await page.getByLabel('Keep the screen awake').uncheck();
  await tap(page, 'Close', 'Roll');
  await expect.poll(seen).toMatchObject({ awake: 0, heard: true });
});

test('a finger on the backdrop closes the dialog, and presses nothing under it', async ({ device, baseURL }) => {
  const page = await device({ baseURL, hasTouch: true, viewport: { width: 1440, height: 900 } });
  await trySample(page, 'dice');
  const { x, y } = await button(page, 'Invite players').boundingBox();
  await tap(page, 'Menu');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.touchscreen.tap(x + 20, y + 20);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await tap(page, /^Notice/, 'Roll');
  await expect(log(page)).toHaveCount(1);
});
