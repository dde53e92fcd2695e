import { button } from '../../scripts/page.js';
import { inBrowser, timeInput } from './browser.js';
import { app } from './build.js';
import { heading, inTurns, median, row } from './report.js';

const { edit, sit } = app;
const DONE = '[data-done=true]';
const ROUNDS = 9;

/** Runs in the page. */
async function framesASecond(start) {
  // Sooner after the last roll, this one would be a double tap.
  if (start) await new Promise((resolve) => setTimeout(resolve, 500));
  if (start) document.querySelector('[aria-keyshortcuts=r]').click();
  if (start) await window.shows('[data-done=false]');
  const from = await new Promise(requestAnimationFrame);
  let frames = 0;
  let now;
  do [now, frames] = [await new Promise(requestAnimationFrame), frames + 1];
  while (start ? !document.querySelector('[data-done=true]') : now - from < 700);
  return (1000 * frames) / (now - from);
}

await inBrowser(async ({ newPage, openRecords, bareOrigin }) => {
  /** A page with a pool ready to roll. Nothing raises in an Excellency test. */
  async function withPool(rank, { soft = 0, excellency = false } = {}) {
    const at = sit('dice')
      .send(edit('wren', 'rank', rank, 'skills', 'stealth'))
      .send(edit('wren', 'amount', soft, 'modifiers', 'advantage'));
    const page = await openRecords(at.records);
    await button(page, /^Stealth/).click();
    const roll = async () => {
      if (excellency) for (const name of ['Adjust', 'Excellency', 'Adjust']) await button(page, name).click();
      return timeInput(page, { tap: button(page, 'Roll'), selector: DONE });
    };
    return { page, roll };
  }

  heading('Tap to a readable result', 'Limit');
  for (const rank of [6, 30]) {
    const { page, roll } = await withPool(rank, { excellency: true });
    for (const rate of [1, 4]) {
      await page.throttle(rate);
      const [times] = await inTurns(ROUNDS, [roll]);
      row(`${rank} dice, no rerolls or raises${rate > 1 ? ', 4x throttle' : ''}`, median(times), 450, 'ms', {
        most: 1,
      });
    }
    await page.context().close();
  }
  for (const [rank, soft] of [
    [3, -20],
    [100, 20],
  ]) {
    const { page, roll } = await withPool(rank, { soft });
    row(
      `Longest of ${ROUNDS} stories: ${rank} dice, soft ${soft}`,
      Math.max(...(await inTurns(ROUNDS, [roll]))[0]),
      2000,
      'ms',
      { most: 1 },
    );
    await page.context().close();
  }

  heading('Frames, 4x throttle', 'Idle page');
  for (const rank of [30, 100]) {
    const { page } = await withPool(rank);
    await page.throttle(4);
    const rates = await inTurns(ROUNDS, [
      () => page.evaluate(framesASecond, true),
      () => page.waitForTimeout(400).then(() => page.evaluate(framesASecond, false)),
    ]);
    row(`${rank} dice rolling`, ...rates.map(median), 'a second', rank === 30 ? { least: 0.9 } : {});
    await page.context().close();
  }

  heading('Input to next paint, 4x throttle', 'Bare React button');
  const bare = await newPage();
  await bare.goto(bareOrigin);
  await bare.throttle(4);
  const tapBare = () => timeInput(bare, { tap: bare.getByRole('button') });
  async function compare(name, page, ...inputs) {
    let turn = 0;
    const measure = () =>
      timeInput(page, inputs[turn++ % inputs.length]).finally(() =>
        page.locator('[data-done=false]').waitFor({ state: 'detached' }),
      );
    row(name, ...(await inTurns(12, [measure, tapBare])).map(median), 'ms', { most: 3 });
  }

  const dice = await openRecords(sit('dice').send(edit('wren', 'rank', 100, 'skills', 'stealth')).records);
  const taps = (page, ...names) => names.map((name) => ({ tap: button(page, name) }));
  await dice.throttle(4);
  await compare('Choose a skill', dice, ...taps(dice, /^Swordplay/, /^Dodge/));
  await compare('Roll', dice, ...taps(dice, 'Roll'));
  await compare('Change tab', dice, ...taps(dice, 'GM', 'Log', 'Sheet'));
  await button(dice, 'GM').click();
  await compare('Pick a difficulty', dice, ...taps(dice, /^Difficulty 2 /, /^Difficulty 3 /));
  for (const name of ['Sheet', /^Stealth/, 'Adjust']) await button(dice, name).click();
  await dice.getByLabel('Soft', { exact: true }).fill('15');
  await compare(
    'Step the soft modifier of 100 dice',
    dice,
    ...taps(dice, 'Raise Soft', 'Raise Soft', 'Lower Soft', 'Lower Soft'),
  );
  await button(dice, 'Adjust').click();
  await compare('Open and close the menu', dice, ...taps(dice, 'Menu', 'Close'));
  await compare('Open and close the editor', dice, ...taps(dice, 'Edit', 'Done'));
  const toFields = () =>
    timeInput(dice, { tap: button(dice, 'Edit'), selector: 'textarea' }).finally(() => button(dice, 'Done').click());
  row('Open the editor, until all of it is drawn', ...(await inTurns(12, [toFields, tapBare])).map(median), 'ms');
  await button(dice, 'Edit').click();
  await dice.getByLabel('Concept').click();
  await compare('Type in the editor', dice, { key: 'a' });
  await dice.context().close();

  const crowded = sit('dice');
  const [skill] = crowded.sheet('wren').skills;
  for (let index = 6; index < 200; index++)
    crowded.send({
      type: 'addRow',
      characterId: 'wren',
      list: 'skills',
      index,
      row: { ...skill, id: `skill${index}`, name: `Skill ${index}` },
    });
  const long = await openRecords(crowded.records);
  await long.throttle(4);
  await compare('Choose one of 200 skills', long, ...taps(long, /^Notice/, /^Dodge/));
  await button(long, 'Edit').click();
  await long.getByLabel('Concept').click();
  await compare('Type in the editor of 200 skills', long, { key: 'a' });
  await long.context().close();

  const cards = await openRecords(sit('cards').records);
  await cards.throttle(4);
  await compare('Choose an attribute', cards, ...taps(cards, /^Physique/, /^Essence/));
  await compare('Choose a card', cards, { tap: cards.getByRole('group', { name: 'Hand' }).getByRole('button').last() });
});
