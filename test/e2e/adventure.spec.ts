import { readFileSync } from 'node:fs';
import { sit } from '../table/sit';
import { button, chooseFile, expect, group, openRecords, tap, test } from './app';
import { gather } from './gather';

const ADVENTURE = readFileSync('test/fixtures/three-scenes.md', 'utf8');

async function importAdventure(gm) {
  await tap(gm, 'Menu', 'Import');
  await chooseFile(gm, ADVENTURE, 'three-scenes.md');
  await tap(gm, 'Import the adventure', 'Dismiss');
}

/** How many segments of the chase's two clocks are filled. Each hero's try fills one. */
const filled = async (page) =>
  (await group(page, 'Clocks').getByRole('status').allTextContents())
    .map((text) => (text === 'Full' ? 4 : parseInt(text)))
    .reduce((a, b) => a + b, 0);

test(
  'a laptop runs three scenes for two phones and a shared screen',
  { tag: '@long' },
  async ({ page: gm, device }) => {
    const { guests, stopRelay } = await gather(gm, device, sit('dice').records, [/^Wren/, /^Bram/]);
    const [wren, bram, screen] = guests;
    await importAdventure(gm);

    await tap(gm, 'Begin scene', 'Show to players');
    await expect(screen.getByRole('article', { name: 'Handout' })).toContainText('The bell is ringing');
    for (const phone of [wren, bram]) await tap(phone, 'Close');
    await gm.getByLabel(/^The rope/).check();
    await button(group(gm, 'Show this clue'), 'To one…').click();
    await tap(gm, 'To Wren Ashdown alone');
    await expect(wren.getByRole('dialog')).toContainText('cut, not frayed');
    await tap(wren, 'Close');

    await tap(gm, 'Page: The mudflats', 'Begin scene', 'Test: Athletics 1', 'Call');
    for (const leg of [1, 2]) {
      if (leg === 2) await tap(gm, /^Call again/);
      for (const phone of [wren, bram]) {
        await expect(phone.getByText('The GM calls for a test')).toBeVisible();
        await tap(phone, 'Roll');
      }
      await expect.poll(() => filled(screen)).toBe(2 * leg);
    }

    await tap(gm, 'Next page', 'Begin scene', 'Fight: In the belfry', 'Begin');
    await tap(wren, /^Mud crab 1/, 'Roll');
    await expect(gm.getByRole('status', { name: 'Turn' })).toContainText('Bram Hollis');
    expect([...bram.received, ...screen.received].join()).not.toMatch(/cut, not frayed|chalked/);
    await stopRelay();
  },
);

test('a small phone runs them alone, with a leg of the chase in one tap', async ({ device, baseURL }) => {
  const gm = await device({ viewport: { width: 360, height: 640 } });
  await openRecords(gm, sit('dice').records, `${baseURL}/`);
  await importAdventure(gm);
  await tap(gm, 'Begin scene', 'Test: Notice 2', 'Call');
  await expect(group(gm, 'Group test')).toContainText(/Notice \d of 2/);
  await tap(gm, 'Page: The mudflats', 'Begin scene', 'Test: Athletics 1', 'Call');
  await expect(button(gm, 'Call again: Athletics 1')).toBeInViewport({ ratio: 1 });
  await tap(gm, 'Call again: Athletics 1');
  await expect.poll(() => filled(gm)).toBe(4);
  await tap(gm, 'Next page', 'Begin scene', 'Fight: In the belfry', 'Begin', /^Mud crab 1/, 'Roll');
  await expect(gm.getByRole('status', { name: 'Turn' })).toContainText('Bram Hollis');
});
