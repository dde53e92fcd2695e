import { button, LAPTOP, tap } from '../../scripts/page.js';
import { countTaps, inBrowser, timeInput, timeRoll } from './browser.js';
import { app } from './build.js';
import { heading, mediansOn, row } from './report.js';

const ROUNDS = 3;
const fighters = (page) => page.getByRole('list', { name: 'Order' }).getByRole('button');
const turnOn = (page) => page.getByRole('status', { name: 'Turn' }).textContent();

/** One turn: the acting fighter attacks the other side's fighters in rotation. False if none stands. */
async function attack(page, game, count) {
  const labels = await fighters(page).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const foe = labels.some((label) => label.endsWith('foe, acting'));
  const targets = labels.filter((label) => label.includes(', foe') !== foe && !label.includes(', down'));
  if (targets.length === 0) return false;
  const turn = await turnOn(page);
  await button(page, targets[count % targets.length]).click();
  if (game === 'dice') await tap(page, 'Roll');
  else {
    if (foe) await tap(page, 'Attack');
    if (foe) await button(page, 'Defend').waitFor();
    await page.getByRole('group', { name: 'Hand' }).getByRole('button').last().click();
    await tap(page, foe ? 'Defend' : 'Play');
  }
  await button(page, 'Defend')
    .or(fighters(page).and(page.locator('[aria-pressed=true]')))
    .waitFor({ state: 'detached' });
  await page.locator('[data-done=true]').waitFor();
  if (await button(page, /, Owes \d/).isVisible()) await tap(page, 'Discard');

  await page.getByText(turn, { exact: true }).and(page.getByRole('status')).waitFor({ state: 'detached' });
  return true;
}

await inBrowser(async ({ openRecords }) => {
  heading(`Taps in ${ROUNDS} rounds of two heroes against four NPCs, one laptop`, 'Limit');
  for (const [game, mean, most] of [
    ['dice', 2, 2],
    ['cards', 4, 5],
  ]) {
    // With no prepared fight, every NPC is counted in by hand.
    const { records } = app.sit(game);
    records.table.encounters = [];
    const [big, small] = records.table.roster.slice(2).map(({ name }) => `Raise ${name}`);
    const page = await openRecords(records, LAPTOP);
    page.setDefaultTimeout(30_000);
    const tapsSince = await countTaps(page);
    await tap(page, 'Start a fight', big, small, small, small, 'Begin');
    await fighters(page).nth(5).waitFor();
    row(`Set-up, ${game}`, await tapsSince(), 8, 'taps', { most: 1 });
    const taps = [];
    while (!(await turnOn(page)).startsWith(`Round ${ROUNDS + 1}`) && (await attack(page, game, taps.length)))
      taps.push(await tapsSince());
    row(`An attack, ${game}: mean of ${taps.length}`, taps.reduce((a, b) => a + b) / taps.length, mean, 'taps', {
      most: 1,
    });
    row(`An attack, ${game}: the most`, Math.max(...taps), most, 'taps', { most: 1 });
    await page.context().close();
  }

  heading('Tap to next paint with 100 fighters, laptop', '6 fighters');
  const pages = [];
  for (const copies of [97, 3]) {
    const at = app.sit('dice');
    const recruits = at.table.roster.map(({ id }) => app.recruit(id, id === 'goblin' ? copies : 1));
    // No damage, so that the same fighters stand throughout.
    at.table.damageRule = 'none';
    pages.push(await openRecords(app.fighting(at, { recruits }).records, LAPTOP));
  }
  const compare = async (name, measure) => row(name, ...(await mediansOn(pages, measure)), 'ms', { most: 1.5 });
  await compare('Choose a target', (page) => timeInput(page, { tap: button(page, /^Goblin 1,/) }));
  await compare('Roll, to the dice shown', async (page) => {
    await button(page, /^Goblin 2,/).click();
    return timeRoll(page);
  });
  await compare('Next turn, to the turn shown', async (page) => {
    await page.waitForTimeout(500);
    return timeInput(page, { tap: button(page, 'Next turn'), selector: '[aria-label=Order] [aria-current]' });
  });
});
