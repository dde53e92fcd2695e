import { button, tap } from '../../scripts/page.js';
import { inBrowser, timeInput } from './browser.js';
import { app } from './build.js';
import { inTurns, median, shown, verdict } from './report.js';
import { TOURS } from './tours.js';

const ROUNDS = 7;
/** `node test/bench/screens.js Roster` times only the rows that match. */
const WANTED = new RegExp(process.argv[2] ?? '');

async function time(page, { before, control, shows, after }) {
  await tap(page, ...before);
  await page.throttle(4);
  const taken = await timeInput(page, { tap: button(page, control).last(), selector: shows });
  await page.throttle(1);
  await page.locator('[data-done=false]').waitFor({ state: 'detached' });
  await tap(page, ...after);
  return taken;
}

await inBrowser(async ({ newPage, openRecords, bareOrigin }) => {
  const bare = await newPage();
  await bare.goto(bareOrigin);
  await bare.throttle(4);
  const tapBare = () => timeInput(bare, { tap: bare.getByRole('button') });

  const rows = [];
  for (const { game, fight, steps } of TOURS) {
    const wanted = steps.filter(({ name }) => WANTED.test(name));
    if (wanted.length === 0) continue;
    const pages = [];
    for (const large of [false, true]) pages.push(await openRecords(app.evening(game, { large, fight })));
    for (const step of wanted) {
      for (const page of pages) await tap(page, ...step.reach);
      const [floors, usual, large] = await inTurns(ROUNDS, [tapBare, ...pages.map((page) => () => time(page, step))]);
      for (const page of pages) await tap(page, ...step.leave);
      rows.push({ name: step.name, floors, usual: median(usual), large: median(large) });
    }
    for (const page of pages) await page.context().close();
  }

  // A bare tap's time depends on where in a frame it falls, so seven are too few for a baseline.
  const floor = median(rows.flatMap(({ floors }) => floors));
  console.log(
    `\n| Tap, 4x throttle | Sample table | To a bare button’s ${shown(floor)} ms, ≤ 8 | Large table | To the sample, ≤ 2 |`,
  );
  console.log('| --- | --- | --- | --- | --- |');
  for (const { name, usual, large } of rows)
    console.log(
      `| ${name} | ${shown(usual)} ms | ${verdict(usual / floor, 8)} | ${shown(large)} ms | ${verdict(large / usual, 2)} |`,
    );
});
