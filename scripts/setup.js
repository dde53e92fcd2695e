import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT, sourceHash, unlessCurrent } from './stamps.js';

/**
 * Runs a shell command at the project's root, and ends this process if it fails.
 * @param {string} command
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {void}
 */
export function run(command, env = {}) {
  const { status } = spawnSync(command, { cwd: ROOT, stdio: 'inherit', shell: true, env: { ...process.env, ...env } });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Whether npm's own record of its last finished install, by any command, matches the lock file.
 * @param {string} folder
 * @returns {boolean}
 */
export function isInstalled(folder) {
  const [lock, record] = ['package-lock.json', 'node_modules/.package-lock.json'].map((name) =>
    resolve(ROOT, folder, name),
  );
  if (!existsSync(record)) return false;
  const [wanted, present] = [lock, record].map((file) => JSON.parse(readFileSync(file, 'utf8')).packages);
  return Object.entries(wanted).every(
    ([path, { version, optional }]) => path === '' || (path in present ? present[path].version === version : optional),
  );
}

/**
 * @param {string} folder Holds a `package.json` and its lock file.
 * @returns {void}
 */
export function install(folder = '.') {
  if (isInstalled(folder)) return;
  console.log('Installing packages…');
  // `npm install --global` of a git URL passes its settings down to this command.
  run(
    `npm ci --prefix ${folder} --global=false --location=project --include=dev --ignore-scripts --no-audit --no-fund`,
  );
}

/** @returns {void} */
export function build() {
  if (!existsSync(join(ROOT, 'dist/index.html'))) rmSync(join(ROOT, 'dist-server'), { recursive: true, force: true });
  unlessCurrent('dist-server/.built', sourceHash(), () => {
    console.log('Building…');
    const vite = 'node node_modules/vite/bin/vite.js build --logLevel warn';
    run(vite, { NODE_ENV: 'production' });
    run(`${vite} --ssr src/server/main.ts`);
  });
}
