import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from './serve.js';
import { build, install } from './setup.js';
import { ROOT } from './stamps.js';

const MOST_MINUTES = 15;
const PICTURES = join(ROOT, 'test-results/browsers');

install();
const { firefox } = await import('./browsers/firefox.js');
const { webkit } = await import('./browsers/webkit.js');
const { personAt } = await import('./browsers/person.js');
const { STEPS } = await import('./browsers/steps.js');
const { LAPTOP, PHONE } = await import('./page.js');

const BROWSERS = { firefox, webkit };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);
const unknown = names.find((name) => !Object.hasOwn(BROWSERS, name));
if (unknown) {
  console.error(`There is no browser called ${unknown}. Name firefox, webkit or neither.`);
  process.exit(2);
}

/**
 * Plays every step with a laptop and a phone, each in a clean profile, and stops at the first that fails.
 * @param {string} name
 * @param {string} origin
 * @returns {Promise<boolean>}
 */
async function play(name, origin) {
  const { missing, open } = BROWSERS[name];
  if (missing()) {
    console.error(`${name}: NOT RUN. ${missing()}`);
    return false;
  }
  const people = {};
  const photograph = async (step) => {
    for (const [who, person] of Object.entries(people))
      writeFileSync(join(PICTURES, `${name}-${step}-${who}.png`), await person.picture(), 'base64');
  };
  let doing = 'starting';
  try {
    for (const [who, size] of Object.entries({ laptop: LAPTOP, phone: PHONE }))
      people[who] = personAt(await open(mkdtempSync(join(scratch, name)), size), origin);
    console.log(`${name} ${people.laptop.version}`);
    for (const person of Object.values(people)) await person.visit();
    for (const [step, run] of Object.entries(STEPS)) {
      doing = step;
      await run(people);
      for (const person of Object.values(people)) await person.expectNoFaults();
      await photograph(step);
      console.log(`  ok  ${step}`);
    }
    return true;
  } catch (error) {
    console.error(`${name}: FAILED at ${doing}. ${error.message}`);
    await photograph('failed').catch(() => console.error('No picture could be taken.'));
    return false;
  } finally {
    for (const person of Object.values(people)) await person.close();
  }
}

build();
rmSync(PICTURES, { recursive: true, force: true });
mkdirSync(PICTURES, { recursive: true });
const scratch = mkdtempSync(join(tmpdir(), 'saga-browsers-'));
// Each program that is started ends on `exit`, which a signal alone would skip.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
setTimeout(() => {
  console.error(`Stopped after ${MOST_MINUTES} minutes.`);
  process.exit(1);
}, MOST_MINUTES * 60_000);

const { origin } = await serve();
const passed = [];
for (const name of names) passed.push(await play(name, origin));
console.log(`Pictures are in ${PICTURES}`);
process.exit(passed.every(Boolean) ? 0 : 1);
