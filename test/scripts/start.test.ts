import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isInstalled } from '../../scripts/setup.js';

test.each([
  ['all that this platform needs', { a: { version: '1' } }, true],
  ['an older version', { a: { version: '0' } }, false],
  ['a package short', { b: { version: '1' } }, false],
  ['no finished install', null, false],
])('with %s, the packages count as installed or not', (_, present, expected) => {
  const folder = mkdtempSync(join(tmpdir(), 'saga-table-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (name, packages) => writeFileSync(join(folder, name), JSON.stringify({ packages }));
  mkdirSync(join(folder, 'node_modules'));
  write('package-lock.json', { '': {}, a: { version: '1' }, b: { version: '1', optional: true } });
  if (present) write('node_modules/.package-lock.json', present);
  expect(isInstalled(folder)).toBe(expected);
});

test.each(['port', 'host', 'cert', 'key', 'redis'])('a --%s that npm kept stops the start, with the cure', (name) => {
  const { status, stderr } = spawnSync(process.execPath, ['scripts/start.js', '--help'], {
    env: { [`npm_config_${name}`]: 'true' },
    encoding: 'utf8',
  });
  expect(stderr).toContain(`npm start "--" --${name}`);
  expect(status).toBe(1);
});
