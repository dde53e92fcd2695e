import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../../src/server/server';
import { button, expect, field, tap, test as base, trySample } from './app';

/** The app's own server, over a copy of the build that the test may change. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use, testInfo) => {
    const root = testInfo.outputPath('dist');
    cpSync('dist', root, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
    const { origin, close } = await startServer(root, { host: '127.0.0.1', port: 0 });
    await use({ origin, root, write: (name, text) => writeFileSync(join(root, name), text) });
    await close();
  },
});
test.use({ serviceWorkers: 'allow' });

const ready = (page) => expect(page.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** The two files of a build whose page is marked as `name`, and has CRLF line ends. */
function buildNamed(name) {
  const [page, worker] = ['index.html', 'sw.js'].map((file) => readFileSync(join('dist', file), 'utf8'));
  const next = page.replace('<body', `<body data-build="${name}"`).replaceAll('\n', '\r\n');
  const swap = (text, hash, form) =>
    text.replace(...[page, next].map((each) => createHash(hash).update(each).digest(form)));
  return { page: next, worker: swap(swap(worker, 'md5', 'hex'), 'sha256', 'base64') };
}

const failedInstall = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    document.dispatchEvent(new Event('visibilitychange'));
    await new Promise((resolve) => registration.addEventListener('updatefound', resolve));
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state === 'redundant';
  });

test('an update outlasts a half-finished upload and Later, and keeps what is half typed', async ({ page, site }) => {
  await trySample(page, 'dice', site.origin);
  await ready(page);
  await tap(page, /^Notice/, /^Difficulty 2 /, 'Roll');
  const [note, narration] = [
    field(page, 'Write in the log'),
    page.getByLabel(/^(Yes|No)\b/).and(page.getByRole('textbox')),
  ];
  await narration.fill('the troll wa');
  await note.fill('Dusk at the to');

  const next = buildNamed('next');
  site.write('sw.js', next.worker);
  expect(await failedInstall(page)).toBe(true);
  rmSync(join(site.root, 'index.html'));
  expect(await failedInstall(page)).toBe(true);
  site.write('index.html', next.page);
  await comeBack(page);
  await tap(page, 'Later');
  await expect(button(page, 'Update')).toBeHidden();
  await comeBack(page);
  await tap(page, 'Update');

  await expect(page.locator('body')).toHaveAttribute('data-build', 'next');
  await expect(note).toHaveValue('Dusk at the to');
  await expect(narration).toHaveValue('the troll wa');
});

test('the host’s other pages are its own, and the app’s address may have a query', async ({ page, site }) => {
  site.write('blog.html', '<h1>A blog</h1>');
  await page.goto(site.origin);
  await ready(page);
  await page.goto(`${site.origin}/blog.html`);
  await expect(page.getByRole('heading')).toHaveText('A blog');
  for (const name of readdirSync(site.root)) rmSync(join(site.root, name), { recursive: true });
  await trySample(page, 'dice', `${site.origin}/?from=chat`);
});
