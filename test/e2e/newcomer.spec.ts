import {
  AWKWARD,
  button,
  expect,
  field,
  group,
  hand,
  labelsOf,
  LAPTOP,
  log,
  PHONE,
  pick,
  said,
  sheet,
  show,
  stage,
  tap,
  test,
} from './app';

async function newTable(page, game) {
  await page.goto('/');
  await tap(page, 'New table');
  await field(page, 'Table name').fill('Thursday');
  await tap(page, game, 'Create table', 'Make a character', 'Blank sheet');
  await field(page, 'Name').fill(AWKWARD);
  await field(page, 'Concept').fill('Cartographer');
  await field(page, 'Notes').fill('Afraid of geese.');
}

async function reopen(page) {
  await page.goto('about:blank');
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Thursday');
  await show(page, 'Sheet');
  for (const text of [AWKWARD, 'Cartographer', 'Afraid of geese.']) await expect(sheet(page)).toContainText(text);
}

for (const [size, viewport] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  test.describe(`on a ${size}`, () => {
    test.use({ viewport });

    test('a dice character is made, rolls, is judged and is found after a reload', async ({ page }) => {
      await newTable(page, 'Dice game');
      await field(group(page, 'Might'), 'Die type').selectOption('d10');
      await tap(page, 'Add skill');
      await expect(field(group(page, 'New skill'), 'Skill name')).toBeFocused();
      await page.keyboard.type('Mapping');
      await field(group(page, 'Mapping'), 'Rank').fill('5');
      await tap(page, 'Done', /^Mapping/, 'Roll');

      await expect(stage(page).locator('[data-done=true]')).toBeVisible();
      const faces = await stage(page)
        .locator('[data-face]')
        .evaluateAll((dice) => dice.map((die) => Number(die.dataset.face)));
      const value = faces.filter((face) => face >= 4).length;
      expect(faces).toHaveLength(5 + faces.filter((face) => face === 10).length);
      await pick(page, 3);
      const outcome = value >= 3 ? 'Success' : 'Failure';
      await expect(said(page)).toHaveText(
        `${AWKWARD}: Mapping, ${value} success${value === 1 ? '' : 'es'}. ${outcome}.`,
      );

      await reopen(page);
      await expect(button(page, /^Mapping/)).toContainText('5d10');
      await show(page, 'Log');
      await expect(log(page)).toHaveText([new RegExp(`Mapping ${value} success.*${outcome}`)]);
      await log(page).getByRole('button').click();
      await expect(log(page)).toContainText(`Rolled ${faces.slice(0, 5).join(', ')}`);
    });

    test('a card character is made, plays, is judged and is found after a reload', async ({ page }) => {
      await newTable(page, 'Card game');
      await field(page, 'Intellect').fill('9');
      await tap(page, 'Done', 'Intellect 9, Spades');
      await hand(page).last().click();
      await tap(page, 'Play');

      await expect(stage(page).locator('[data-done=true]')).toBeVisible();
      const cards = await stage(page)
        .locator('[data-card]')
        .evaluateAll((all) => all.map((each) => each.dataset.card));
      const total = cards.reduce((sum, id) => sum + Number(id.split(':')[2]), 9);
      await pick(page, 'Challenging');
      await expect(said(page)).toContainText(`Intellect, total ${total}. ${total > 12 ? 'Success' : ''}`);
      await expect(said(page)).toContainText(total > 12 ? 'Success' : /Failure|Mishap/);
      const held = await labelsOf(hand(page));
      expect(held).toHaveLength(5);

      await reopen(page);
      await expect.poll(() => labelsOf(hand(page))).toEqual(held);
      await expect(button(page, `Deck ${85 - cards.length} Discards ${cards.length}`)).toBeVisible();
      await show(page, 'Log');
      await log(page).getByRole('button').click();
      await expect(log(page)).toContainText('Challenging 12');
    });
  });
}

test('Back and deep links follow the tabs', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await newTable(page, 'Card game');
  await tap(page, 'Done');
  await show(page, 'Log');
  await expect(page).toHaveURL(/\/log\//);
  await page.reload();
  await expect(page.getByRole('log')).toBeVisible();
  await page.goBack();
  await expect(sheet(page)).toBeVisible();
});

test('on a phone, the picker stays where it is when a difficulty is set', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await newTable(page, 'Card game');
  await show(page, 'GM');
  const before = await group(page, 'Difficulty').boundingBox();
  await pick(page, 'Daunting');
  await expect(button(page, /^Daunting/)).toHaveAttribute('aria-pressed', 'true');
  expect((await group(page, 'Difficulty').boundingBox()).y).toBe(before.y);
});
