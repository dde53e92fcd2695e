import { button, tap } from '../../scripts/page.js';
import { inBrowser, timeInput } from './browser.js';
import { app } from './build.js';
import { heading, inTurns, median, row } from './report.js';

const { bandits, edit, fighting, sit } = app;
const ROUNDS = 15;

await inBrowser(async ({ newPage, openRecords, bareOrigin }) => {
  heading('Input to next paint, 4x throttle', 'Bare React button');
  const bare = await newPage();
  await bare.goto(bareOrigin);
  await bare.throttle(4);
  const tapBare = () => timeInput(bare, { tap: bare.getByRole('button') });
  /** A row for some inputs, made in rotation. */
  async function compare(name, page, inputs) {
    let turn = 0;
    async function measure() {
      const input = inputs[turn++ % inputs.length];
      await input.before?.();
      const time = await timeInput(page, input);
      await page.locator('[data-done=false]').waitFor({ state: 'detached' });
      return time;
    }
    row(name, ...(await inTurns(ROUNDS, [measure, tapBare])).map(median), 'ms', { most: 8 });
  }

  const taps = (page, ...names) => names.map((name) => ({ tap: button(page, name) }));

  async function slowed(records) {
    const page = await openRecords(records);
    await page.throttle(4);
    return page;
  }

  const dice = await slowed(sit('dice').send(edit('wren', 'rank', 100, 'skills', 'stealth')).records);
  await compare('Choose a skill', dice, taps(dice, /^Swordplay/, /^Dodge/));
  await compare('Roll', dice, taps(dice, 'Roll'));
  await tap(dice, 'GM');
  await compare('Pick a difficulty', dice, taps(dice, /^Difficulty 2 /, /^Difficulty 3 /));
  await tap(dice, 'Sheet', /^Stealth/, 'Adjust');
  await dice.getByLabel('Soft', { exact: true }).fill('15');
  await compare(
    'Step the soft modifier of 100 dice',
    dice,
    taps(dice, 'Raise Soft', 'Raise Soft', 'Lower Soft', 'Lower Soft'),
  );
  await tap(dice, 'Adjust');
  await compare('Close the menu', dice, [{ tap: button(dice, 'Close'), before: () => tap(dice, 'Menu') }]);
  await tap(dice, 'Edit');
  await dice.getByLabel('Concept').click();
  await compare('Type in the editor', dice, [{ key: 'a' }]);
  await tap(dice, 'Done', 'Roster', 'Paste characters');
  await dice.getByLabel('Stat blocks, or a spreadsheet').fill(`${bandits(5)}\nNotes: `);
  await compare('Type in five pasted stat blocks', dice, [{ key: 'a' }]);
  await compare('Choose what to add them as', dice, taps(dice, 'Player characters', 'NPCs'));
  await dice.context().close();

  const brawl = sit('dice');
  // No damage, so that the same fighters stand throughout.
  brawl.table.damageRule = 'none';
  const fight = await slowed(fighting(brawl).records);
  await tap(fight, 'Fight');
  await compare('Choose a target', fight, taps(fight, /^Goblin 1,/));
  await compare('Attack', fight, [{ tap: button(fight, 'Roll'), before: () => tap(fight, /^Goblin 2,/) }]);
  await compare('Next turn', fight, taps(fight, 'Next turn'));
  await fight.context().close();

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
  const long = await slowed(crowded.records);
  await compare('Choose one of 200 skills', long, taps(long, /^Notice/, /^Dodge/));
  await tap(long, 'Edit');
  await long.getByLabel('Concept').click();
  await compare('Type in the editor of 200 skills', long, [{ key: 'a' }]);
  await long.context().close();

  const cards = await slowed(sit('cards').records);
  await compare('Choose an attribute', cards, taps(cards, /^Physique/, /^Essence/));
  await compare('Choose a card', cards, [
    { tap: cards.getByRole('group', { name: 'Hand' }).getByRole('button').last() },
  ]);
});
