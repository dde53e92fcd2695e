import { readFileSync } from 'node:fs';
import { button, LAPTOP, tap } from '../../scripts/page.js';
import { countTaps, inBrowser } from './browser.js';
import { app } from './build.js';
import { heading, row } from './report.js';

const adventure = readFileSync(new URL('../fixtures/three-scenes.md', import.meta.url));

await inBrowser(async ({ openRecords }) => {
  heading('The GM’s taps, from a scene', 'Limit');
  for (const [device, viewport] of Object.entries({ laptop: LAPTOP, phone: { width: 360, height: 640 } })) {
    const page = await openRecords(app.sit('dice').records, viewport);
    page.setDefaultTimeout(30_000);
    await tap(page, 'Menu', 'Import');
    await page.locator('input[type=file]').setInputFiles({ name: 'a.md', mimeType: 'text/plain', buffer: adventure });
    await tap(page, 'Import the adventure', 'Dismiss');
    const tapsSince = await countTaps(page);
    async function count(name, limit, deed, result) {
      await tapsSince();
      await deed();
      await result.first().waitFor();
      row(`${name}, ${device}`, await tapsSince(), limit, 'taps', { most: 1 });
    }
    const tally = page.getByRole('group', { name: 'Group test' }).filter({ hasText: 'of 2' });
    const clue = page.getByRole('group', { name: 'Show this clue' });
    const showClue = async () => {
      await page.getByLabel(/^The rope/).check();
      await button(clue, 'To one…').click();
      await tap(page, 'To Wren Ashdown alone');
    };
    await count('A clue to one player', 3, showClue, page.getByText('Showing to Wren'));
    await count('A test for the party', 2, () => tap(page, 'Test: Notice 2', 'Call'), tally);
    await tap(page, 'Page: The mudflats', 'Test: Athletics 1', 'Call');
    const further = page.getByRole('group', { name: 'Clocks' }).getByText(/^([23] of 4|Full)$/);
    await count('A further leg of a chase', 1, () => tap(page, /^Call again: Athletics/), further);
    await tap(page, 'Next page');
    await count('A fight', 2, () => tap(page, /^Fight: /, 'Begin'), page.getByRole('list', { name: 'Order' }));
    await page.context().close();
  }
});
