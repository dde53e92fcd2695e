import { expect, onTestFinished, test, vi } from 'vitest';
import { showApp } from '../../app/show-app';
import { contentOf, fixtureJson, fixtureText } from '../../fixtures/format-1';
import { longCampaign } from '../../table/campaign';
import { AWKWARD, edit, sit } from '../../table/sit';
import { until } from '../../until';

const backUp = async (app) => JSON.parse(await app.backUp());
const heading = (app) => app.sheet().texts('heading')[0];

test('a backup is restored from the empty screen as equal data, and its age is shown', async () => {
  const app = await showApp();
  await app.tap('Import');
  await app.chooseFile(fixtureText('backup.json'), 'backup.bin');
  await app.tap('Import 2 tables');
  expect(app.text().match(/Restored from a backup just now/g)).toHaveLength(2);
  expect(await backUp(app)).toMatchObject(contentOf(fixtureJson('backup.json')));
  vi.setSystemTime(Date.now() + 3.5 * 86_400_000);
  onTestFinished(() => vi.useRealTimers());
  expect((await app.reload()).text().match(/Backup download started 3 days ago/g)).toHaveLength(2);
});

test('a character moves to another device by link, and back by pasted text as a copy', async () => {
  const gm = await showApp({ records: sit('cards').send(edit('isolde', 'name', AWKWARD)).records });
  await gm.tap('Menu', 'Export character');
  await until(() => expect(gm.one('img', 'QR code: Character link')).toBeVisible());
  const phone = await showApp({ size: 'phone', path: gm.field('Character link').value.split('#')[1] });
  await phone.tap('Import character');
  expect(heading(phone)).toBe(AWKWARD);

  const file = await phone.download('Menu', 'Export character', 'Save as a file');
  await gm.tap('Close', 'Menu', 'Import');
  await gm.fill('Or paste a file’s text, or a character link', file);
  await gm.tap('Import character');
  expect(heading(gm)).toBe(`${AWKWARD} (copy)`);
  expect((await backUp(gm)).tables[0].sheets).toHaveLength(5);
});

test('a dropped character of the wrong game is refused, and changes nothing', async () => {
  const gm = await showApp({ path: '/try/cards' });
  const before = await backUp(gm);
  await gm.dropFile(fixtureText('dice-character.json'), 'wren.json');
  await gm.select('Into', 'The Drowned Light');
  expect(gm.dialog().one('alert')).toHaveTextContent('Wrong game');
  await gm.tap('Close');
  expect(await backUp(gm)).toEqual(before);
});

test('persistent storage is asked for', async () => {
  const persist = vi.fn();
  await showApp({ path: '/try/dice', prepare: ({ navigator }) => Object.assign(navigator, { storage: { persist } }) });
  expect(persist).toHaveBeenCalledOnce();
});

test('a table is made in a browser that cannot be asked for persistent storage', async () => {
  const gm = await showApp();
  expect('storage' in gm.page.navigator).toBe(false);
  await gm.tap('Try the dice game');
  expect(heading(gm)).toBe('Wren Ashdown');
});

test('a reminder comes once play has piled up', async () => {
  const gm = await showApp({ records: longCampaign(59, 3) });
  expect(gm.all('button', 'Back up now')).toEqual([]);
  await gm.download(/^Notice/, 'Roll', 'Back up now');
  expect(gm.all('button', 'Back up now')).toEqual([]);
});

test('a backup goes to the share sheet', async () => {
  const share = vi.fn();
  const gm = await showApp({
    path: '/try/dice',
    prepare: ({ navigator }) => Object.assign(navigator, { canShare: () => true, share }),
  });
  const backup = await gm.backUp();
  await gm.tap('Menu', 'Backups', 'Share a backup');
  expect(await share.mock.calls[0][0].files[0].text()).toBe(backup);
});
