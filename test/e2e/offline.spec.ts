import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import sirv from 'sirv';
import { serve } from '../../scripts/serve.js';
import {
  button,
  dialog,
  download,
  expect,
  field,
  hand,
  log,
  PHONE,
  pick,
  said,
  sheet,
  show,
  tap,
  test,
  trySample,
} from './app';

test.use({ serviceWorkers: 'allow', viewport: PHONE });

const ready = (page) => expect(page.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });

/** A plain file server that has the build under a sub-path. */
async function staticHost(folder) {
  const host = { publish: (each) => (host.files = sirv(each, { dev: true })) };
  host.publish(folder);
  const server = createServer((request, response) => {
    if (!request.url.startsWith('/games/saga/')) return response.writeHead(404).end();
    request.url = request.url.slice('/games/saga'.length);
    host.files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(host, {
    url: `http://127.0.0.1:${server.address().port}/games/saga/`,
    stop: () => server.close().closeAllConnections(),
  });
}

test('after one visit, a cold start with the server stopped has every screen', async ({ context }) => {
  const { origin, stop } = await serve();
  const strays = [];
  context.on('request', (request) => request.url().startsWith(origin) || strays.push(request.url()));
  const first = await context.newPage();
  await first.goto(origin);
  await ready(first);
  await first.close();
  await stop();

  const page = await context.newPage();
  await trySample(page, 'cards', origin);
  await tap(page, /^Essence/);
  await hand(page).last().click();
  await tap(page, 'Play');
  await pick(page, 'Easy');
  await expect(said(page)).toContainText('Success');
  await tap(page, 'Invite players');
  await expect(dialog(page)).toContainText('does not answer');
  await tap(page, 'Close', 'Menu', 'Rules', 'Full rules');
  await expect(dialog(page)).toContainText('Ruling');
  await tap(page, 'Close', 'Menu', 'Export character');
  await expect(field(page, 'Character link')).toHaveValue(/#\/character\//);
  expect(await download(page, 'Close', 'Menu', 'Backups', 'Back up everything')).toContain('Isolde');

  await trySample(page, 'dice', `${origin}/#/`);
  await tap(page, /^Notice/, 'Adjust');
  await field(page, 'Soft').fill('20');
  await show(page, 'GM');
  await expect(page.getByRole('img', { name: /^Chance of each value/ })).toBeVisible();
  expect(strays).toEqual([]);
});

test('the app can be installed, with icons of both kinds', async ({ page, request }) => {
  await page.goto('/');
  await ready(page);
  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  const { display, icons } = JSON.parse(data);
  expect({ errors, display }).toEqual({ errors: [], display: 'standalone' });
  expect(icons.map(({ purpose, sizes }) => `${purpose} ${sizes}`)).toEqual(
    expect.arrayContaining(['any 512x512', 'maskable 512x512']),
  );
  for (const { src } of icons) await expect(await request.get(src)).toBeOK();
});

test('on a static host under a sub-path, it works offline and says that there is no relay', async ({ page }) => {
  const host = await staticHost('dist');
  await trySample(page, 'dice', host.url);
  await ready(page);
  await tap(page, 'Invite players');
  await expect(dialog(page)).toContainText(/Link directly.*no relay/);
  host.stop();
  await page.reload();
  await tap(page, /^Swordplay/, 'Roll');
  await expect(said(page)).toContainText('Swordplay');
});

test(
  'on a secure origin, a guest who is cut off can reload, and the waiting edit still arrives',
  { tag: '@long' },
  async ({ page, device }) => {
    const server = await serve();
    const gm = await device();
    await trySample(gm, 'dice', server.origin);
    await tap(gm, 'Invite players');
    await page.goto(await field(gm, 'Invite link').inputValue());
    await field(page, 'Your name').fill('Player');
    await tap(page, 'Join');
    await tap(gm, 'Admit', 'Close');
    await tap(page, 'Wren Ashdown');
    await ready(page);

    await server.stop();
    await tap(page, 'Lower Health (of 10)');
    await expect(field(page, 'Health (of 10)')).toHaveValue('9');
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('1 change will be sent on return');
    await expect(field(page, 'Health (of 10)')).toHaveValue('9');
    const again = await serve({ port: server.port });
    await expect(field(gm, 'Health (of 10)')).toHaveValue('9');
    await again.stop();
  },
);

/** Builds a copy of the project in which the source has changed. */
function nextBuild(folder) {
  for (const path of [
    'src',
    'public',
    'docs/rules.md',
    'scripts',
    'index.html',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'tailwind.config.js',
    'vite.config.ts',
  ])
    cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  appendFileSync(join(folder, 'docs/rules.md'), '\n## Next\n\nA line from the next build.\n');
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], {
    cwd: folder,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  return join(folder, 'dist');
}

test(
  'an update is offered, keeps the data, and leaves an old tab working',
  { tag: '@long' },
  async ({ page, context }, testInfo) => {
    const host = await staticHost('dist');
    await trySample(page, 'dice', host.url);
    await tap(page, /^Swordplay/, 'Roll');
    await ready(page);
    const old = await context.newPage();
    await old.goto(host.url);
    await button(old, 'Menu').waitFor();

    host.publish(nextBuild(testInfo.outputPath('next')));
    await page.reload();
    await expect(button(old, 'Update')).toBeVisible({ timeout: 60_000 });
    await Promise.all([page.waitForEvent('load'), tap(page, 'Update')]);
    await tap(page, 'Menu', 'Rules', 'Full rules');
    await expect(dialog(page)).toContainText('A line from the next build.');
    await tap(page, 'Close');

    await tap(old, /^Notice/, 'Roll', 'Invite players');
    await expect(dialog(old)).toContainText('no relay');
    await tap(old, 'Close', 'Menu', 'Rules', 'Full rules');
    await expect(dialog(old)).toContainText('Ruling');
    await expect(dialog(old)).not.toContainText('A line from the next build.');
    await expect(sheet(page)).toContainText('Wren Ashdown');
    await show(page, 'Log');
    await expect(log(page)).toHaveText([/Swordplay/, /Notice/]);
    host.stop();
  },
);

test('on an iPhone, the separate storage is explained before a character is made', async ({ device, baseURL }) => {
  const page = await device({ hasTouch: true });
  await page.addInitScript(() => (navigator.standalone = false));
  await page.goto(`${baseURL}/#/new`);
  await expect(dialog(page)).toContainText('The installed app has its own storage');
});
