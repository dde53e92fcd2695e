import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './stamps.js';

const BUDGET = 120_000;

// A sheet needs the page and the scripts that it names. `test/e2e/first-load.spec.js` proves that it needs no more.
const dist = (name) => readFileSync(join(ROOT, 'dist', name));
const scripts = String(dist('index.html')).match(/assets\/[\w.-]+\.js/g);
const bytes = ['index.html', ...new Set(scripts)].reduce((total, name) => total + dist(`${name}.gz`).length, 0);

console.log(`From a cold visit to a sheet: ${bytes} bytes gzipped, of a budget of ${BUDGET}.`);
if (bytes > BUDGET) process.exit(1);
