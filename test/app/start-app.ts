import { onTestFinished } from 'vitest';
import { createApp } from '../../src/app/create-app';
import { Database } from '../../src/storage/database/database';
import { addTables } from '../../src/storage/database/tables';
import { Address } from '../../src/store/device/address';
import { Notices } from '../../src/store/device/notices';
import { tablePath } from '../../src/store/device/route';
import { Joining } from '../../src/store/link/joining';
import { OpenTable } from '../../src/store/table/open-table';
import { memoryTransport } from '../link/transport/memory-transport';
import { loaded } from '../seeded';
import { readBackup } from '../storage/files/whole';
import { newBrowser, openPage } from './page';
import { settle } from './settle';

let started = 0;

/**
 * A whole app, undrawn, that stops when the test ends. With `records` it opens that table as the GM.
 * `relays` holds transports by address, and `relay` is the one that the build names.
 * Another app's `browser` makes it a second tab. `prepare` sees the page before the app does.
 */
export async function startApp(options = {}) {
  // Apps that shared a seed would make the same ids and tokens.
  if (started++ === 0) onTestFinished(() => void (started = 0));
  const { browser = newBrowser(), transport = memoryTransport(), session = new Map(), seed = 1000 + started } = options;
  const { random, faces } = loaded(seed);
  const database = new Database(browser.indexedDB, browser.openChannel);
  const [tableId] = options.records ? await addTables(database, random, [options.records]) : [];
  const path = options.path ?? (tableId && tablePath(tableId));
  const { page, downloads } = openPage(browser, { ...options, path, session });
  options.prepare?.(page);
  const stores = createApp({
    database,
    random,
    transport: async (relay) => options.relays?.[relay] ?? transport,
    relay: options.relay,
    page,
  });
  const state = (Kind) => stores.get(Kind).state.getState();

  const app = {
    browser,
    transport,
    page,
    stores,
    downloads,
    state,
    get: (Kind) => stores.get(Kind),
    view: () => state(OpenTable).view,
    entries: () => state(OpenTable).entries,
    sheetOf: (id) => state(OpenTable).sheets.get(id),
    toast: () => state(Notices).toast,
    /** Every table in this browser's database, as `{ table, sheets, entries }`. */
    stored: async () => (await readBackup(database, null)).tables,
    /** The next dice that this app rolls show these. A guest's dice are rolled by the host. */
    throwing: (...next) => void faces.push(...next),
    async go(to) {
      stores.get(Address).go(to);
      await settle();
    },
    async stop() {
      if (stores.signal.aborted) return;
      stores.get(Joining).leave();
      stores.stop();
      browser.pages.delete(page);
      await settle();
      await database.close();
      await page.happyDOM.close();
    },
    /** Stops the app, and gives the options that start its tab again. */
    async unload() {
      const { path } = state(Address);
      await app.stop();
      return { ...options, browser, transport, session, path, records: undefined, seed: undefined };
    },
    /** Gives the app that takes this one's place. */
    reload: async () => startApp(await app.unload()),
  };
  onTestFinished(app.stop);
  await settle();
  return app;
}
