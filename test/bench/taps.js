import { button } from '../../scripts/page.js';
import { inBrowser, timeInput } from './browser.js';
import { app } from './build.js';
import { heading, inTurns, median, row } from './report.js';

const { edit, sit } = app;
const ROUNDS = 8;

await inBrowser(async ({ newPage, openRecords, bareOrigin }) => {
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
    row(name, ...(await inTurns(ROUNDS, [measure, tapBare])).map(median), 'ms', { most: 3 });
  }

  /** The editor is usable once its name, concept and attributes are painted. */
  async function compareEditor(game, page, usable) {
    const open = (selector) => () =>
      timeInput(page, { tap: button(page, 'Edit'), selector }).finally(() => button(page, 'Done').click());
    const [top, whole, plain] = (await inTurns(ROUNDS, [open(usable), open('textarea'), tapBare])).map(median);
    row(`Open the editor, until it is usable, ${game}`, top, plain, 'ms', { most: 3 });
    row(`Open the editor, until its far end is drawn, ${game}`, whole, plain, 'ms');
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
  await compareEditor('dice', dice, 'section select');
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
  await compareEditor('cards', cards, 'section input[inputmode=numeric]');
  await compare('Choose an attribute', cards, ...taps(cards, /^Physique/, /^Essence/));
  await compare('Choose a card', cards, { tap: cards.getByRole('group', { name: 'Hand' }).getByRole('button').last() });
});
