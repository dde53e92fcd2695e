import { button } from '../../scripts/page.js';
import { inBrowser, timeInput } from './browser.js';
import { app } from './build.js';
import { heading, inTurns, median, row } from './report.js';

const { edit, sit } = app;
const RESULTS = 21;
/** What the quickest animated peer takes for one die. */
const PEER_MS = 930;

/** Chooses any card, and the attribute that makes it trump. */
async function chooseTrump(page) {
  const cards = await page.getByRole('group', { name: 'Hand' }).getByRole('button').all();
  await cards[Math.floor(Math.random() * cards.length)].click();
  for (const attribute of await page.getByRole('group', { name: 'Attributes' }).getByRole('button').all()) {
    if (await page.getByText('trump flips more').isVisible()) return;
    if ((await attribute.getAttribute('aria-pressed')) !== 'true') await attribute.click();
  }
}

await inBrowser(async ({ openRecords }) => {
  async function measure(name, page, main, prepare) {
    for (const rate of [1, 4]) {
      const [times] = await inTurns(RESULTS, [
        async () => {
          await page.throttle(1);
          await prepare?.(page);
          await button(page, main).click({ trial: true });
          await page.throttle(rate);
          return timeInput(page, { tap: button(page, main), selector: '[data-done=true]' });
        },
      ]);
      const label = `${name}${rate > 1 ? ', 4x throttle' : ''}`;
      row(`${label}: median`, median(times), PEER_MS, 'ms', { most: 0.5 });
      row(`${label}: slowest`, Math.max(...times), PEER_MS, 'ms', { most: 1 });
    }
    await page.context().close();
  }

  heading(`Tap to a readable value, ${RESULTS} random results each`, 'A peer’s one die');
  // The sample's Swordplay has two dice more than its rank.
  for (const dice of [6, 30]) {
    const page = await openRecords(sit('dice').send(edit('wren', 'rank', dice - 2, 'skills', 'swordplay')).records);
    await button(page, /^Swordplay/).click();
    await measure(`${dice} dice with their raises`, page, 'Roll');
  }
  await measure('A trump card with its flips', await openRecords(sit('cards').records), 'Play', chooseTrump);
});
