import { sit } from '../table/sit';
import {
  button,
  choose,
  dialog,
  expect,
  field,
  group,
  hand,
  labelsOf,
  log,
  openRecords,
  pick,
  said,
  sheet,
  takeCard,
  tap,
  test,
} from './app';

async function inSettings(page, change) {
  await tap(page, 'Menu', 'Table settings');
  await change(dialog(page));
  await tap(page, 'Close', 'Close');
}

test('a scene of the card game', async ({ page }) => {
  const held = ['clubs 2', 'spades 1', 'mishap 3', 'diamonds 9', 'hearts 4'];
  const top = ['hearts 9', 'clubs 6', 'clubs 7', 'hearts 1', 'spades 5', 'diamonds 2', 'spades 6'];
  await openRecords(page, sit('cards').stack('tobias', held, top).records);

  await test.step('Edge, a skill, a setback and a tie that succeeds', async () => {
    await inSettings(page, async (settings) => {
      await field(settings, 'House rule').selectOption('Setbacks and Rallies');
      await settings.getByLabel('Ties succeed').check();
    });
    await choose(page, 'Tobias Finch');
    await tap(page, /^Coordination 8/, /^Brawling/);
    await expect(button(page, /^Easy/)).toContainText('100%');
    await expect(button(page, /^Impossible/)).toContainText(/[1-9]\d?%/);
    await pick(page, 'Easy');
    await tap(page, 'Opponent', 'Isolde Marsh', 'The Ferryman');
    await field(page, 'Opposes with').selectOption('Intellect');
    await tap(page, 'Oppose');
    await takeCard(page, '2 of Clubs');
    await takeCard(page, '1 of Spades');
    await tap(page, 'Play');
    await expect(said(page)).toHaveText('Tobias Finch: Coordination against a group of 2, total 11. Success.');
    await log(page).first().getByRole('button').click();
    await expect(log(page).first()).toContainText('Easy 4, skill −4, house card +4, a group of 2 +7 = 11');
    await field(page, 'Yes, and…').fill('the oar is yours');
    await tap(page, 'Narrate');
  });

  await test.step('a mishap, judged afterwards and then taken back', async () => {
    await tap(page, /^Essence 4/);
    const before = await labelsOf(hand(page));
    await takeCard(page, '3 of Mishap');
    await tap(page, 'Play');
    await expect(button(page, /^Judge: Tobias/)).toHaveAttribute('aria-pressed', 'true');
    await pick(page, 'Daunting');
    await expect(said(page)).toContainText('total 7. Mishap.');
    await tap(page, 'Take back', /^Essence 4/);
    await expect(log(page).first()).toContainText('Taken back');
    expect(await labelsOf(hand(page))).toEqual(before);
  });

  await test.step('wounds, healing, an aura and the discard pile', async () => {
    await tap(page, 'Wounds');
    await field(page, 'Damage').fill('10');
    await tap(page, 'Deal damage');
    await expect(button(page, 'Discard')).toBeVisible();
    await takeCard(page, '9 of Diamonds');
    await expect(button(page, 'Discard')).toBeDisabled();
    await takeCard(page, '4 of Hearts');
    await tap(page, 'Discard');
    await expect(hand(page)).toHaveCount(3);
    await tap(page, 'Wounds', 'Heal 1 wound');
    await expect(hand(page)).toHaveCount(4);
    await tap(page, 'Read an aura');
    await expect(said(page)).toHaveText(/Aura reading, .*: (yes|no|neither)/);
    await tap(page, /Discards 6/);
    await expect(dialog(page).getByRole('listitem').last()).toContainText('2 of Clubs');
    await tap(page, 'Close');
  });

  await test.step('a call is secret from the player until it is revealed', async () => {
    await tap(page, 'Call for a test');
    await field(dialog(page), 'Attribute').selectOption('Physique');
    await field(page, 'Difficulty (secret)').selectOption('Desperate 20');
    await tap(page, 'Call', 'Hand over', 'I am Tobias Finch');
    const play = page.getByRole('region', { name: 'Play' });
    await expect(play.getByRole('status')).toHaveText('“The GM calls for a test” Play with Physique');
    await expect(page.getByRole('list', { name: 'Your chance at each difficulty' })).toContainText('%');
    await tap(page, 'Hand back', 'I am the GM', 'Reveal', 'Hand over', 'I am Tobias Finch');
    await expect(play.getByRole('status')).toContainText('Desperate 20');
    await tap(
      page,
      'Hand back',
      'I am the GM',
      'Cancel the action of Isolde Marsh',
      'Cancel the action of Tobias Finch',
    );
  });

  await test.step('another deck, renamed attributes and a redeal', async () => {
    await inSettings(page, async (settings) => {
      await field(settings, 'House rule').selectOption('None');
      await field(settings, 'Deck').selectOption('fantasy');
      await expect(field(page, 'Dexterity from')).toHaveValue('coordination');
      await tap(page, 'Change deck and deal');
      await expect(field(settings, 'Attribute 1')).toHaveValue('Agility');
      await field(settings, 'Attribute 1').fill('Grace');
      await field(settings, 'Suit of Grace').selectOption('Moons');
      await tap(page, 'Redeal', 'Dismiss');
    });
    await expect(group(sheet(page), 'Attributes').getByRole('button')).toHaveCount(8);
    await expect(button(page, 'Deck 73 Discards 0')).toBeVisible();
  });

  await test.step('a real deck: the app asks for each flip, and does the sums', async () => {
    await inSettings(page, (settings) => settings.getByLabel('Real deck').check());
    await tap(page, 'Grace 8, Moons', /^5 of Moons/, 'Play');
    await expect(page.getByText('Trump! Flip a card')).toBeVisible();
    await tap(page, /^2 of Moons/);
    await expect(page.getByText('On the table: 5 of Moons, 2 of Moons')).toBeVisible();
    await page.reload();
    await tap(page, 'Swords', /^9 of Swords/);
    await expect(log(page).first()).toContainText('Grace total 24 real deck');
  });
});
