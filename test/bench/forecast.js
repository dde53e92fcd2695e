import { button, LAPTOP, tap } from '../../scripts/page.js';
import { inBrowser, timeInput } from './browser.js';
import { app } from './build.js';
import { heading, inTurns, median, row } from './report.js';

const KINDS = ['dice', 'playing', 'superhero', 'fantasy'];
const random = app.seeded(Date.now());
const between = (least, most) => least + random(most - least + 1);
const scores = (names, least, most) =>
  names
    .split(' ')
    .map((name) => `${name} ${between(least, most)}`)
    .join(', ');
const die = (least, most) => `d${2 * between(least / 2, most / 2)}`;

/** Scores are drawn anew in each run, so nothing can be tuned to them. */
function block(kind, name, hero) {
  const arms = `Weapons: Blade +${between(2, 4)}, Bow +2 ranged\nArmour: Coat -${hero ? between(1, 2) : 1}`;
  const lines = {
    dice: `Might ${die(6, 10)}, Agility ${die(6, 10)}\nSkills: Spear ${between(2, 4)} (Might), Dodge ${between(1, 3)} (Agility, defense)\nSpear +1d6 (damage +1)\nHealth ${hero ? 10 : between(4, 8)}`,
    playing: `${scores('Physique Coordination Intellect Essence', 5, 8)}, Edge ${hero ? between(0, 2) : 0}\n${arms}`,
    superhero: `${scores('Strength Agility Intellect Willpower', 5, 9)}, Edge ${hero ? between(2, 3) : 1}\nPowers: Blast ${between(8, 12)} (Agility, ranged)`,
    fantasy: `${scores(hero ? 'Ag Dx En St Re Pe Sp Pr' : 'Co Ph In Es', 5, 8)}\n${arms}`,
  };
  return `${name}\n${lines[kind]}`;
}

/** Four heroes against six foes of two kinds, or so many times that. */
function encounter(
  kind,
  times = 1,
  blocks = ['Ada', 'Bo', 'Cy', 'Di', 'Raider', 'Brute'].map((name, at) => block(kind, name, at < 4)),
) {
  const heroes = Array.from({ length: times }, () => blocks.slice(0, 4)).flat();
  const foes = [
    [blocks[4], 4 * times],
    [blocks[5], 2 * times],
  ];
  return { ...app.tableOf(kind, heroes, foes), blocks };
}

/** The time of a whole forecast, with its planning. */
function timeForecast({ at, recruits }) {
  const start = performance.now();
  const forecaster = app.forecasterOf(at, { recruits });
  forecaster.play(Infinity);
  return { ms: performance.now() - start, fights: forecaster.fights, attacks: forecaster.attacks };
}

/** Only the commands are timed, and not the choice of targets and cards. */
function fightsPerSecondByApply({ at, recruits }, fights = 12) {
  let ms = 0;
  function around(send) {
    const start = performance.now();
    send();
    ms += performance.now() - start;
  }
  for (let seed = 1; seed <= fights; seed++) app.playFight(at, seed, { recruits, around });
  return (1000 * fights) / ms;
}

heading('Fights a second, four heroes against six foes', 'Through `apply`');
for (const kind of KINDS) {
  const pairs = Array.from({ length: 5 }, () => encounter(kind)).map((each) => {
    const { ms, fights } = timeForecast(each);
    return [(1000 * fights) / ms, fightsPerSecondByApply(each)];
  });
  const middle = pairs.toSorted((a, b) => a[0] / a[1] - b[0] / b[1])[2];
  row(kind, ...middle, 'a second', { least: kind === 'dice' ? 1000 : 100 });
}

heading('Time for each attack, with 100 fighters', '10 fighters');
for (const kind of KINDS) {
  const small = encounter(kind);
  // A deck has no cards for forty hands, so there the foes make up the number.
  const large =
    kind === 'dice'
      ? encounter(kind, 10, small.blocks)
      : app.tableOf(kind, small.blocks.slice(0, 4), [
          [small.blocks[4], 64],
          [small.blocks[5], 32],
        ]);
  const times = await inTurns(
    3,
    [large, small].map((each) => () => {
      const { ms, attacks } = timeForecast(each);
      return (1e6 * ms) / attacks;
    }),
  );
  row(kind, ...times.map(median), 'ns', { most: 1 });
}

await inBrowser(async ({ newPage, openRecords, bareOrigin }) => {
  heading('A tap on a count, 4x throttle', 'Bare React button');
  const bare = await newPage();
  await bare.goto(bareOrigin);
  await bare.throttle(4);
  for (const kind of KINDS) {
    const page = await openRecords(encounter(kind).at.records, LAPTOP);
    await tap(page, 'Start a fight', ...Array(5).fill('Raise Raider'));
    await page.locator('[aria-label=Outlook][aria-busy=false]').waitFor();
    await page.throttle(4);
    const [next, first, whole, baseline] = [[], [], [], []];
    // Each tap makes a new encounter of five or six foes, so no figure is one that was kept.
    const steps = Array(5).fill(['Raise Brute', 'Lower Raider']).flat().slice(0, -1);
    for (const name of steps) {
      await page.evaluate(() => {
        const figure = (busy) =>
          window.timeFrom('pointerup', async () => {
            await window.shows('[aria-label=Forecast] [data-stale=true]');
            return window.shows(`[aria-label=Forecast] [data-stale=false]${busy}`);
          });
        window.figures = Promise.all([figure(''), figure('[aria-busy=false]')]);
      });
      const time = await timeInput(page, { tap: button(page, name) });
      const figures = await page.evaluate(() => window.figures);
      await page.waitForTimeout(400);
      next.push(time);
      first.push(figures[0]);
      whole.push(figures[1]);
      baseline.push(await timeInput(bare, { tap: bare.getByRole('button') }));
    }
    row(`To the new count, ${kind}`, median(next), median(baseline), 'ms', { most: 8 });
    row(`To a first figure, ${kind}`, median(first), median(baseline), 'ms', { most: 10 });
    row(`To 10,000 fights, ${kind}`, median(whole), median(baseline), 'ms', { most: kind === 'dice' ? 25 : 150 });
    await page.context().close();
  }
});
