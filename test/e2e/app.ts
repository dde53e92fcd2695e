import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { button, PHONE, tap } from '../../scripts/page.js';
import { serve } from '../../scripts/serve.js';
import { FILE_HEADER } from '../../src/storage/files/file-format';
import { sit } from '../table/sit';
import { seedChance } from './chance';

export { expect };
export * from '../../scripts/page.js';
export { AWKWARD } from '../table/sit';

/** Every test runs against the production build, and fails on a script error or a breach of the security policy. */
export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.origin),
  context: async ({ context }, use, { testId }) => {
    seedChance(context, testId);
    const faults = watchForFaults(context);
    await use(context);
    expect(faults).toEqual([]);
  },
  /** Opens a page in a clean profile, as on another person's phone. */
  device: async ({ browser }, use, { testId }) => {
    const opened = [];
    await use(async (options) => {
      const context = await browser.newContext({ viewport: PHONE, ...options });
      seedChance(context, `${testId}:device ${opened.length}`);
      opened.push({ context, faults: watchForFaults(context) });
      return context.newPage();
    });
    for (const { context } of opened) await context.close();
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

function watchForFaults(context) {
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  return faults;
}

export const group = (scope, name) => scope.getByRole('group', { name, exact: true });
export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const dialog = (page) => page.getByRole('dialog').last();
export const sheet = (page) => page.getByRole('article', { name: 'Character sheet' });
export const log = (page) => page.getByRole('log').getByRole('listitem');
export const said = (page) => page.getByRole('status', { name: 'Latest result' });
export const hand = (page) => group(page, 'Hand').getByRole('button');
export const stage = (page) => group(page, 'Result');

/** Changes tab on a small screen. A laptop shows them all at once. */
export async function show(page, tab) {
  await button(page, 'Menu').waitFor();
  const tabs = page.getByRole('navigation', { name: 'Table' });
  // A wide screen has tabs only for the scene and the sheet.
  const wanted = tabs.getByRole('button', { name: tab });
  if ((await tabs.getByRole('button', { name: 'Log' }).isVisible()) || (await wanted.isVisible())) await wanted.click();
}

export async function choose(page, name) {
  await page
    .getByRole('navigation', { name: /^(Party|Characters)$/ })
    .getByRole('button', { name })
    .click();
  await expect(sheet(page).getByRole('heading', { level: 2 })).toContainText(name);
}

export async function pick(page, difficulty) {
  const name = new RegExp(typeof difficulty === 'number' ? `^Difficulty ${difficulty}\\b` : `^${difficulty}`);
  await group(page, 'Difficulty').getByRole('button', { name }).click();
}

export async function trySample(page, game, url = './') {
  await page.goto(url);
  await tap(page, game === 'dice' ? 'Try the dice game' : 'Try the card game');
  await button(page, 'Menu').waitFor();
}

/** The table that `sit` gives: known ids, four characters and one empty page. */
export const openFixture = (page, game) => openRecords(page, sit(game).records);

export const backupOf = (...tables) => JSON.stringify({ ...FILE_HEADER, kind: 'backup', tables, unreadable: [] });

export async function chooseFile(page, text, name = 'backup.json') {
  const path = test.info().outputPath(name);
  writeFileSync(path, text);
  await page.locator('input[type=file]').setInputFiles(path);
}

/** Opens a prepared table the way that any user could: by importing it. */
export async function openRecords(page, records, url = './') {
  await page.goto(`${url}#/import`);
  await chooseFile(page, backupOf(records));
  await tap(page, 'Import 1 table');
  await tap(page, 'Dismiss');
  await button(page, 'Menu').waitFor();
}

export async function download(page, ...names) {
  const [file] = await Promise.all([page.waitForEvent('download', { timeout: 120_000 }), tap(page, ...names)]);
  return readFileSync(await file.path(), 'utf8');
}

export async function backUp(page) {
  const file = await download(page, 'Menu', 'Backups', 'Back up everything');
  await tap(page, 'Close');
  return JSON.parse(file);
}

export function labelsOf(locator) {
  return locator.evaluateAll((elements) => elements.map((element) => element.ariaLabel));
}
