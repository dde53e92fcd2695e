import { edit, sit } from '../table/sit';
import {
  backUp,
  button,
  choose,
  dialog,
  download,
  expect,
  field,
  group,
  log,
  openRecords,
  pick,
  said,
  sheet,
  stage,
  tap,
  test,
  trySample,
} from './app';

const queue = (page) => page.getByRole('list', { name: 'Open actions' }).getByRole('listitem');

async function enter(page, faces, as = 'Enter faces') {
  await field(page, 'Faces, or the value').fill(faces);
  await tap(page, as);
}

test('a scene of the dice game', async ({ page }) => {
  await trySample(page, 'dice');

  await test.step('a scene heading, and odds that follow the modifiers', async () => {
    await field(page, 'Write in the log').fill('At the bridge');
    await tap(page, 'Add scene', /^Athletics/);
    const first = button(page, /^Difficulty 1 /);
    await expect(first).toContainText('75%');
    await tap(page, 'Adjust', 'Raise Inherent');
    await expect(first).toContainText('88%');
    await expect(page.getByRole('img', { name: /^Chance of each value\. 0: 13%/ })).toBeVisible();
    await field(page, 'Inherent').fill('98');
    await field(page, 'Soft').fill('20');
    await expect(first).toHaveCount(0);
    await expect(page.getByRole('img', { name: /^Chance of each value/ })).toBeVisible();
    await field(page, 'Inherent').fill('0');
    await field(page, 'Soft').fill('0');
    await tap(page, 'Real dice', 'Adjust');
  });

  await test.step('a declaration is overruled, rolled with real dice, and narrated', async () => {
    await tap(page, 'Declare');
    await field(page, 'What do you do?').fill('I vault the rail');
    await tap(page, 'Tell the GM');
    await expect(queue(page)).toContainText(['Waits for your ruling']);
    await tap(page, 'Agility d8');
    await pick(page, 2);
    await tap(page, 'Roll');
    await expect(group(page, 'Real dice')).toContainText('Roll 2d8.');
    await tap(page, 'Face 8', 'Face 2');
    await expect(group(page, 'Real dice')).toContainText('Raise: add 1d8');
    await page.reload();
    await tap(page, 'Face 1');
    await expect(said(page)).toHaveText('Wren Ashdown: Athletics, 1 success. Failure.');
    await field(page, 'Yes, but…').fill('your boot stays behind');
    await tap(page, 'Narrate');
    await expect(log(page).first()).toContainText(/real dice.*I vault the rail.*Yes, but… your boot stays behind/);
  });

  await test.step('a call opens several actions; one is granted and one cancelled', async () => {
    await tap(page, 'Call for a test');
    await field(dialog(page), 'Skill').selectOption('Notice');
    await tap(page, 'Call');
    await expect(queue(page)).toHaveCount(2);
    await tap(page, 'Automatic success');
    await expect(said(page)).toContainText('Automatic success');
    await tap(page, 'Skip', 'Cancel the action of Bram Hollis');
    await expect(queue(page)).toHaveCount(0);
  });

  await test.step('an Opening weakens a Defense, and a take-back restores it', async () => {
    await tap(page, 'Opening', /^Dodge/);
    await expect(sheet(page)).toContainText('Opening: soft −2');
    await tap(page, 'Roll');
    await enter(page, '8 5 1 4');
    await expect(group(page, 'Real dice')).toContainText('pick up and reroll the d8 showing 8 and the d6 showing 4');
    await enter(page, '2 2');
    await expect(said(page)).toContainText('Dodge, 1 success');
    await tap(page, /^Notice/, 'Roll');
    await enter(page, '2', 'Enter as value');
    await expect(sheet(page)).not.toContainText('Opening:');
    await tap(page, 'Take back');
    await expect(log(page).first()).toContainText('Taken back');
    await expect(sheet(page)).toContainText('Opening:');
  });

  await test.step('an opposed Excellency test against nameless dice ends in a stalemate', async () => {
    await tap(page, /^Next: /, 'Opponent');
    await field(page, 'Dice').fill('3d6');
    await page.getByLabel('Roll real dice for the opponent').check();
    await tap(page, 'Oppose', 'Adjust', 'Excellency');
    await expect(page.getByText(/^Win \d+% · Stalemate \d+% · Loss \d+%$/)).toBeVisible();
    await tap(page, 'Roll');
    await enter(page, '6 2 1');
    await expect(group(page, 'Real dice')).toContainText('Roll 3d6.');
    await enter(page, '1 6 3');
    await expect(said(page)).toHaveText('Wren Ashdown: Notice against Opponent, 6 to 6. Stalemate.');
    await expect(stage(page).getByRole('img')).toHaveCount(2);
    await tap(page, 'Adjust', 'Real dice', 'Adjust');
  });

  await test.step('an NPC attacks, and the player character answers', async () => {
    await choose(page, 'Bridge Troll');
    await tap(page, /^Club/, 'Opponent');
    await field(dialog(page), 'Opponent').selectOption('Bram Hollis');
    await expect(field(dialog(page), 'Skill')).toHaveValue('dodge');
    await tap(page, 'Oppose', 'Roll', /To answer Bridge Troll’s Club/);
    await expect(sheet(page)).toContainText('Hedge doctor');
    await tap(page, 'Roll');
    await expect(said(page)).toHaveText(/Club against Bram Hollis, \d+ to \d+\. (Success|Failure|Stalemate)/);
  });

  await test.step('a secret roll is in the GM’s log, search and face counts', async () => {
    await tap(page, 'Secret dice');
    await field(page, 'Dice').fill('7d4');
    await tap(page, 'Roll these', 'Search and filter');
    await field(page, 'Search the log').fill('7d4');
    await expect(log(page)).toHaveText([/7d4.*secret/]);
    await field(page, 'Search the log').fill('');
    await field(page, 'Kind of entry').selectOption('Notes and scenes');
    await expect(log(page)).toHaveText(['At the bridge']);
    await tap(page, 'Search and filter', 'Face counts');
    await expect(dialog(page).getByRole('heading', { name: 'd4' })).toBeVisible();
    await tap(page, 'Close');
  });

  await test.step('a player who is handed the device sees no secret, through reload and Back', async () => {
    await tap(page, /^Next: /);
    await pick(page, 11);
    await tap(page, 'Hand over', 'I am Bram Hollis');
    await page.reload();
    await page.goBack();
    await expect(sheet(page)).toContainText('Bram Hollis');
    await expect(log(page).first()).toContainText('Club');
    expect(await page.locator('body').innerHTML()).not.toMatch(/7d4|ifficulty 11|Stony hide|Wants the toll|Back up/);
    await tap(page, /^Notice/);
    await expect(page.getByRole('list', { name: 'Your chance at each difficulty' })).toContainText('86%');
    await tap(page, 'Face counts');
    await expect(dialog(page).getByRole('heading', { level: 3 })).toHaveText(['d6', 'd12']);
    const journal = await download(page, 'Close', 'Menu', 'Export journal');
    expect(journal).toContain('your boot stays behind');
    expect(journal).not.toMatch(/7d4|difficulty/);
    await tap(page, 'Close', 'Hand back', 'I am the GM');
    await expect(queue(page)).toContainText(['difficulty 11']);
  });

  await test.step('the rules page gives the rulings', async () => {
    await tap(page, 'Menu', 'Rules');
    await expect(dialog(page)).toContainText('d2');
  });
});

test('the faces at rest are the entry’s, after a skip and after a second roll mid-animation', async ({ page }) => {
  await openRecords(page, sit('dice').send(edit('wren', 'rank', 30, 'skills', 'stealth')).records);
  await tap(page, /^Stealth/);
  for (const taps of [['Roll'], ['Roll', 'Roll']]) {
    const before = await log(page).count();
    await tap(page, ...taps);
    await expect(log(page)).toHaveCount(before + taps.length);
    await stage(page).click();
    await expect(stage(page).locator('[data-done=true]')).toBeVisible();
    const shown = await stage(page)
      .locator('[data-face]')
      .evaluateAll((dice) => dice.map(({ dataset }) => [dataset.origin, Number(dataset.face)]));
    const { dice } = (await backUp(page)).tables[0].entries.at(-1).side;
    expect(shown).toEqual(dice.map(({ origin, faces }) => [origin, faces.at(-1)]));
    await tap(page, 'Dismiss');
  }
});
