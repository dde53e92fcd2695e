import { serve } from '../../scripts/serve.js';
import { expect, field, LAPTOP, openRecords, tap } from './app';

/** Runs in the page. Whatever a guest unseals is decoded, so this sees all that its player could learn. */
function reportUnsealed() {
  const { decode } = TextDecoder.prototype;
  TextDecoder.prototype.decode = function (...given) {
    const text = decode.apply(this, given);
    window.unsealed(text);
    return text;
  };
}

/** A GM and three guests on an insecure origin: two players and the shared screen. */
export async function gather(gm, device, records, characters) {
  const relay = { server: await serve() };
  await openRecords(gm, records, `http://table.test:${relay.server.port}/`);
  expect(await gm.evaluate(() => isSecureContext)).toBe(false);
  await tap(gm, 'Invite players');
  await expect(gm.getByRole('img', { name: 'QR code: Invite link' })).toBeVisible();
  const link = await field(gm, 'Invite link').inputValue();

  const guests = [];
  for (const character of [...characters, null]) {
    const page = Object.assign(await device(character ? {} : { viewport: LAPTOP }), { received: [], wire: [] });
    await page.exposeFunction('unsealed', (text) => page.received.push(text));
    await page.addInitScript(reportUnsealed);
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => page.wire.push(payload)));
    await page.goto(link);
    if (character) await field(page, 'Your name').fill(`Player ${guests.length + 1}`);
    await tap(page, character ? 'Join' : 'Use this as the shared screen');
    await expect(page.getByRole('heading')).toHaveText('Waiting for the GM');
    await expect.poll(() => page.received.join()).toContain('"waiting"');
    expect(page.received.join()).not.toContain(records.table.name);
    await tap(gm, 'Admit');
    if (character) await tap(page, character);
    guests.push(page);
  }
  await expect(gm.getByRole('list', { name: 'Seats' }).getByText('Connected')).toHaveCount(3);
  await tap(gm, 'Close');
  return {
    guests,
    link,
    stopRelay: () => relay.server.stop(),
    startRelay: async () => (relay.server = await serve({ port: relay.server.port })),
  };
}
