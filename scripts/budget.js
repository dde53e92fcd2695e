import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from './downloads.js';
import { ROOT } from './stamps.js';

/** Gzipped bytes, from a cold visit to the first result shown. */
export const BUDGET = 150_000;

/** @param {string} name */
const built = (name) => readFileSync(join(ROOT, 'dist', name));

/**
 * The page and the scripts that it names, less the other game's. `test/e2e/first-load.spec.ts` proves that they suffice.
 * @param {string} game
 * @returns {string[]}
 */
export function budgetedFiles(game) {
  const scripts = new Set(String(built('index.html')).match(/assets\/[\w.-]+\.js/g));
  const others = GAMES.filter((each) => each !== game);
  return ['index.html', ...scripts].filter((file) => !others.some((other) => file.startsWith(`assets/${other}-`)));
}

/**
 * @param {string} game
 * @returns {number}
 */
export function budgetedBytes(game) {
  return budgetedFiles(game).reduce((total, file) => total + built(`${file}.gz`).length, 0);
}
