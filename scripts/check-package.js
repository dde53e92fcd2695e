import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from './serve.js';
import { ROOT } from './stamps.js';

const scratch = mkdtempSync(join(tmpdir(), 'saga-table-'));
const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, encoding: 'utf8' }).trim();

/**
 * Installs the package outside the checkout, and asks its server for the app.
 * @param {string} name
 * @param {string} source
 * @returns {Promise<void>}
 */
async function check(name, source) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  npm(cwd, 'install', '--no-audit', '--no-fund', source);
  const { origin, stop } = await serve({ bin: join(cwd, 'node_modules/.bin/saga-table'), cwd });
  const page = await (await fetch(origin)).text();
  assert.match(page, /<div id="app">/);
  assert.equal((await fetch(`${origin}/${/assets\/[\w.-]+\.js/.exec(page)[0]}`)).status, 200);
  assert.equal((await (await fetch(`${origin}/relay.json`)).json()).relay, true);
  await stop();
  console.log(`The saga-table command runs when installed from ${name}.`);
}

try {
  const tarball = npm(ROOT, 'pack', '--silent', '--pack-destination', scratch).split('\n').at(-1);
  await check('tarball', join(scratch, tarball));
  await check('git', `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
