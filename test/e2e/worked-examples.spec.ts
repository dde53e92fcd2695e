import { sit } from '../table/sit';
import { button, dialog, expect, field, group, log, openRecords, pick, said, stage, takeCard, tap, test } from './app';

async function oppose(page, attribute) {
  await tap(page, 'Opponent');
  await field(page, 'Opponent’s attribute').fill(attribute);
  await tap(page, 'Oppose');
}

async function expectSteps(page, ...steps) {
  await log(page).getByRole('button').click();
  for (const step of steps) await expect(log(page)).toContainText(step);
}

test('Coordination 6 and a 7 of clubs beats Easy with an opponent of 4', async ({ page }) => {
  await openRecords(page, sit('cards').stack('isolde', ['clubs 7']).records);
  await pick(page, 'Easy');
  await oppose(page, '4');
  await tap(page, /^Coordination 6/);
  await takeCard(page, '7 of Clubs');
  await tap(page, 'Play');
  await expect(said(page)).toHaveText('Isolde Marsh: Coordination against Opponent, total 13. Success.');
  await expectSteps(page, '6 + 7 = 13', 'Easy 4, Opponent +4 = 8');
});

test('Essence 8 and a 6 of hearts flips twice for 24, against 21', async ({ page }) => {
  await openRecords(page, sit('cards').stack('isolde', ['hearts 6'], ['hearts 3', 'spades 7']).records);
  await pick(page, 'Challenging');
  await oppose(page, '9');
  await tap(page, /^Essence 8/);
  await takeCard(page, '6 of Hearts, neutral aura, trump');
  await tap(page, 'Play');
  await expect(stage(page).locator('[data-done=true] [data-figure]')).toHaveText('24 target 21');
  await expect(stage(page).getByRole('img')).toHaveAccessibleName(
    /Played 6 of Hearts.*Flip 3 of Hearts.*Flip 7 of Spades/,
  );
  await expectSteps(page, '8 + 6 + 3 + 7 = 24', '24 beats 21 by 3', 'Success');
});

test('Coordination 6, overruled from Intellect, and a 5 of spades fails Challenging', async ({ page }) => {
  await openRecords(page, sit('cards').stack('isolde', ['spades 5']).records);
  await tap(page, /^Intellect 7/, 'Declare');
  await field(dialog(page), 'What do you do?').fill('I work out the lock');
  await tap(page, 'Tell the GM');
  await expect(page.getByRole('list', { name: 'Open actions' })).toContainText('Waits for your ruling');
  await button(group(page, 'Attributes'), /^Coordination/).click();
  await pick(page, 'Challenging');
  await takeCard(page, '5 of Spades');
  await tap(page, 'Play');
  await expect(said(page)).toHaveText('Isolde Marsh: Coordination, total 11. Failure.');
  await expectSteps(page, 'overruled from Intellect', '11 misses 12 by 1');
});
