import { button, LAPTOP } from '../../scripts/page.js';
import { inBrowser, timeInput } from './browser.js';
import { app } from './build.js';
import { heading, inTurns, median, row } from './report.js';

/** The sample table has four characters of its own. */
const COUNTS = [496, 5];

await inBrowser(async ({ openRecords }) => {
  const page = await openRecords(app.sit('dice').records, LAPTOP);
  await button(page, 'Roster').click();

  async function paste(count) {
    await button(page, 'Paste characters').click();
    await page.getByLabel('Stat blocks, or a spreadsheet').focus();
    const preview = await page.evaluate(
      async (text) => {
        const start = performance.now();
        const box = document.activeElement;
        // React listens for the event, and ignores a value that is set through its own property.
        Reflect.set(HTMLTextAreaElement.prototype, 'value', text, box);
        box.dispatchEvent(new Event('input', { bubbles: true }));
        return (await window.shows('[aria-label="Characters read"]')) - start;
      },
      `${app.bandits(count)}\nNotes: `,
    );
    const key = await timeInput(page, { key: 'a' });
    await page.getByRole('region', { name: 'Preview' }).getByRole('term').filter({ hasText: 'Notes' }).waitFor();
    const add = await timeInput(page, {
      tap: button(page, `Add ${count} NPCs`),
      selector: 'li[aria-label="Bandit 1"]:not([aria-label="Characters read"] *)',
    });
    await button(page, 'Undo').click();
    await page.getByRole('listitem', { name: 'Bandit 1', exact: true }).waitFor({ state: 'detached' });
    return { preview, key, add };
  }

  const runs = await inTurns(
    5,
    COUNTS.map((count) => () => paste(count)),
  );
  const figure = (name, key) => row(name, ...runs.map((times) => median(times.map((each) => each[key]))), 'ms');
  heading('496 stat blocks, laptop', '5 stat blocks');
  figure('Paste, to the preview', 'preview');
  figure('Type, to the next paint', 'key');
  figure('Add, to the roster', 'add');
});
