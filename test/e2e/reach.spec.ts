import { encode } from 'uqr';
import { serve } from '../../scripts/serve.js';
import { expect, field, said, tap, test, trySample } from './app';

test.use({ serviceWorkers: 'allow' });

/** Gives the page a camera that looks at a QR code. */
function showCode(modules) {
  navigator.mediaDevices.getUserMedia = async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    const pen = canvas.getContext('2d');
    const size = Math.floor(440 / modules.length);
    setInterval(() => {
      modules.forEach((row, y) =>
        row.forEach((dark, x) => {
          pen.fillStyle = dark ? 'black' : 'white';
          pen.fillRect(100 + x * size, 20 + y * size, size, size);
        }),
      );
    }, 100);
    return canvas.captureStream();
  };
}

test(
  'an installed app whose server is gone scans a code, plays through another relay, and hears why it ends',
  { tag: '@long' },
  async ({ page: phone, device, server }) => {
    const home = await serve();
    const gm = await device({ serviceWorkers: 'block' });
    await trySample(gm, 'dice', home.origin);
    await tap(gm, 'Invite players');
    await gm.getByText('Relay settings').click();
    await field(gm, 'Relay address').fill(server.origin);
    await tap(gm, 'Use this relay');
    await expect(field(gm, 'Invite link')).toHaveValue(new RegExp(`^${server.origin}/`));
    await expect
      .poll(() => gm.evaluate(async () => (await navigator.locks.query()).held.map(({ name }) => name)))
      .toContain('saga-table:hosting');

    await trySample(phone, 'cards', home.origin);
    await expect(phone.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });
    await home.stop();
    await phone.goto(`${home.origin}/#/`);
    await phone.reload();
    await phone.evaluate(showCode, encode(await field(gm, 'Invite link').inputValue(), { border: 4 }).data);
    await tap(phone, 'Join a table', 'Scan the code');
    await field(phone, 'Your name').fill('Ana');
    await tap(phone, 'Join');
    await tap(gm, 'Admit');
    await tap(phone, 'Wren Ashdown', /^Swordplay/, 'Roll');
    await expect(said(phone)).toContainText('Swordplay');

    await tap(gm, 'Stop sharing');
    await expect(phone.getByText('The GM has stopped sharing')).toBeVisible();
    await tap(gm, 'Invite players', 'Share again');
    await expect(phone.getByText('Cut off from the table')).toBeHidden();
    await gm.close();
    await expect(phone.getByText('The GM has closed the table')).toBeVisible();
  },
);
