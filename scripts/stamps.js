import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string[]} paths Files and folders, from the project's root.
 * @param {string} settings
 * @returns {string}
 */
function hashOf(paths, settings) {
  const hash = createHash('sha256').update(settings);
  const add = (/** @type {string} */ path) => {
    const full = join(ROOT, path);
    if (statSync(full).isDirectory()) for (const name of readdirSync(full).sort()) add(`${path}/${name}`);
    else hash.update(path).update(readFileSync(full));
  };
  paths.forEach(add);
  return hash.digest('hex');
}

/** @returns {string} A hash of all that goes into a build. */
export function sourceHash() {
  return hashOf(
    [
      'src',
      'public',
      'docs/rules.md',
      'index.html',
      'package.json',
      'package-lock.json',
      'scripts/chunks.js',
      'scripts/vite-plugins.js',
      'tailwind.config.js',
      'vite.config.ts',
    ],
    process.env.SAGA_RELAY ?? '',
  );
}

/**
 * Does `work` unless the stamp shows that it was last done for the same inputs.
 * @param {string} stamp
 * @param {string} hash
 * @param {() => void} work
 * @returns {void}
 */
export function unlessCurrent(stamp, hash, work) {
  const file = join(ROOT, stamp);
  if (existsSync(file) && readFileSync(file, 'utf8') === hash) return;
  work();
  writeFileSync(file, hash);
}
