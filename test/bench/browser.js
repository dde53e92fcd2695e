import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.js';
import { button, PHONE } from '../../scripts/page.js';
import { serve } from '../../scripts/serve.js';
import { app, BARE } from './build.js';

/** Runs in each page. */
function instruments() {
  /** Resolves just after the next frame has been painted, ahead of whatever else the page has queued. */
  window.painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' })),
    );
  /** Resolves with the time at which the page first shows a match. */
  window.shows = async (selector) => {
    if (!document.querySelector(selector))
      await new Promise((resolve) =>
        new MutationObserver(
          (_, observer) => document.querySelector(selector) && resolve(observer.disconnect()),
        ).observe(document, { subtree: true, childList: true, attributes: true }),
      );
    return window.painted();
  };
  /** Resolves with the time from the next such event to the paint after it, or to what `until` waits for. */
  window.timeFrom = (type, until = window.painted) =>
    new Promise((resolve) =>
      addEventListener(type, async ({ timeStamp }) => resolve((await until()) - timeStamp), {
        once: true,
        capture: true,
      }),
    );
}

/** Gives `work` a browser, the app's server and the bare page's, and stops them afterwards. */
export async function inBrowser(work) {
  const browser = await chromium.launch(launchOptions());
  const server = await serve();
  const bare = await app.startServer(BARE, { host: '127.0.0.1', port: 0 });

  async function newPage({ viewport = PHONE, serviceWorkers = 'block' } = {}) {
    const context = await browser.newContext({ viewport, serviceWorkers });
    await context.addInitScript(instruments);
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    return Object.assign(page, {
      session,
      throttle: (rate) => session.send('Emulation.setCPUThrottlingRate', { rate }),
    });
  }

  async function openRecords(records, viewport) {
    const file = join(import.meta.dirname, 'dist/backup.json');
    writeFileSync(file, JSON.stringify({ ...app.FILE_HEADER, kind: 'backup', tables: [records], unreadable: [] }));
    const page = await newPage({ viewport });
    page.setDefaultTimeout(180_000);
    await page.goto(`${server.origin}/#/import`);
    await page.locator('input[type=file]').setInputFiles(file);
    await button(page, 'Import 1 table').click();
    await button(page, 'Menu').waitFor();
    await page.reload();
    await button(page, 'Menu').waitFor();
    return page;
  }

  try {
    await work({ newPage, openRecords, origin: server.origin, bareOrigin: bare.origin });
  } finally {
    await Promise.all([browser.close(), server.stop(), bare.close()]);
  }
}

/** Opens the GM's invite dialog, and gives what its link holds. */
export async function inviteOn(gm) {
  await button(gm, 'Invite players').click();
  return app.inviteIn(new URL(await gm.getByLabel('Invite link', { exact: true }).inputValue()).hash.slice(1));
}

/** Times one real tap or keystroke, to the next paint or until the page shows a new match for `selector`. */
export async function timeInput(page, { tap, key, selector }) {
  await tap?.hover();
  await page.waitForTimeout(100 + Math.random() * 17);
  if (tap) await page.mouse.down();
  await page.evaluate(
    ([type, awaited]) => {
      if (awaited) for (const old of document.querySelectorAll(awaited)) old.setAttribute('data-old', '');
      window.timing = window.timeFrom(type, awaited ? () => window.shows(`${awaited}:not([data-old])`) : undefined);
    },
    [tap ? 'pointerup' : 'keydown', selector],
  );

  await (tap ? page.mouse.up() : page.keyboard.press(key));
  return page.evaluate(() =>
    window.timing.finally(() =>
      document.querySelectorAll('[data-old]').forEach((old) => old.removeAttribute('data-old')),
    ),
  );
}

/** Times Roll, to the dice shown, and waits out the story. */
export function timeRoll(page) {
  return timeInput(page, { tap: button(page, 'Roll'), selector: '[data-done]' }).finally(() =>
    page.locator('[data-done=true]').waitFor(),
  );
}

/** Times a reload, to the log's first line. */
export async function timeOpening(page) {
  await page.addInitScript(() => void (window.opened ??= window.shows('[role=log] li')));
  await page.reload();
  return page.evaluate(() => window.opened);
}

/** Gives a function that tells how many taps the page has had since it was last called. */
export async function countTaps(page) {
  await page.evaluate(() => {
    window.clicks = [];
    addEventListener('pointerup', (event) => window.clicks.push(event), true);
  });
  return () => page.evaluate(() => window.clicks.splice(0).length);
}
