import { fixtureJson } from '../fixtures/format-2';
import { button, choose, expect, group, said, sheet, tap, test } from './app';

/** Runs in the page. */
function fillStorage({ database, localStorage: local, sessionStorage: session }) {
  Object.assign(localStorage, local);
  Object.assign(sessionStorage, session);
  const request = indexedDB.open(database.name, database.version);
  request.onupgradeneeded = () => {
    for (const [name, records] of Object.entries(database.stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of records) store.put(value, key);
    }
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}

/** Leaves in the profile what an earlier version kept there, before the app first runs. */
async function restore(page, origin, kept) {
  await page.goto(`${origin}/relay.json`);
  await page.evaluate(fillStorage, kept);
}

test(
  'a laptop and a phone of format 2 are upgraded in mid-fight, and play on',
  { tag: '@long' },
  async ({ page: gm, device, baseURL }) => {
    const phone = await device();
    const kept = fixtureJson('dice-phone.json');
    await restore(gm, baseURL, { database: fixtureJson('dice-database.json'), ...fixtureJson('dice-gm-storage.json') });
    await restore(phone, baseURL, kept);
    await gm.goto('/#/table/k0exuomx6ggh');
    await phone.goto(`${baseURL}/${new URL(kept.url).hash}`);
    const turnOn = (page) => page.getByRole('status', { name: 'Turn' });
    await expect(turnOn(gm)).toHaveText('Round 2: Goblin 3’s turn');
    await expect(button(group(gm, 'Fight'), /^Goblin 1,/)).toContainText('12');
    // The phone is back in its seat once the edit that it made while cut off has arrived.
    await choose(gm, 'Wren Ashdown');
    await expect(sheet(gm)).toContainText('Written while cut off');

    await tap(phone, 'Defend');
    for (const page of [gm, phone])
      await expect(said(page)).toHaveText(/^Goblin 3: Spear against Wren Ashdown.*(Hit|Miss)\.$/);
    await tap(gm, 'Next turn');
    await expect(turnOn(phone)).toHaveText('Round 2: Goblin 2’s turn');

    for (const page of [gm, phone]) {
      await page.reload();
      await expect(turnOn(page)).toHaveText('Round 2: Goblin 2’s turn');
    }
  },
);
