import { expect, test } from 'vitest';
import { showApp } from '../../app/show-app';
import { sit } from '../../table/sit';

const key = (gm, name) => gm.in('group', 'Tap in a card').button(new RegExp(`^${name}`));
const onTable = (gm) => gm.texts('status').find((text) => text.startsWith('On the table'));

async function holdingTrump() {
  const gm = await showApp({ records: sit('cards').send({ type: 'setRealDeck', realDeck: true }).records });
  await gm.tap(/^Physique/);
  await gm.tap(key(gm, '5 of Clubs'));
  return gm;
}

test.each(['Cancel', 'No card is left'])('a second tap on Play or a flip key does not reach %s', async (under) => {
  const gm = await holdingTrump();
  await gm.doubleTap('Play', under);
  expect(onTable(gm)).toBe('On the table: 5 of Clubs');
  await gm.doubleTap(key(gm, '2 of Clubs'), under);
  expect(onTable(gm)).toBe('On the table: 5 of Clubs, 2 of Clubs');
});

test('a double tap enters one copy, a later tap the second, and the spent key keeps its place', async () => {
  const gm = await holdingTrump();
  await gm.tap('Play');
  const two = key(gm, '2 of Clubs');
  await gm.doubleTap(two);
  expect(onTable(gm)).toBe('On the table: 5 of Clubs, 2 of Clubs');
  await gm.tap(two);
  expect(onTable(gm)).toBe('On the table: 5 of Clubs, 2 of Clubs, 2 of Clubs');
  expect(key(gm, '2 of Clubs')).toHaveAttribute('aria-disabled', 'true');
});

test('any flip is corrected, also the one that ended the play', async () => {
  const gm = await holdingTrump();
  await gm.tap('Play', /^3 of Clubs/, 'Remove the last flip', /^2 of Clubs/, 'Hearts', /^9 of Hearts/);
  const total = () => Number(/total (\d+)/.exec(gm.log()[0])[1]);
  const wrong = total();
  await gm.tap('Correct the last flip');
  expect(onTable(gm)).toBe('On the table: 5 of Clubs, 2 of Clubs');
  await gm.tap('Hearts', /^6 of Hearts/);
  expect(total()).toBe(wrong - 3);
  expect(gm.log()[1]).toContain('Taken back');
});

test('Cancel keeps the attribute and the card', async () => {
  const gm = await holdingTrump();
  await gm.tap('Play', /^2 of Clubs/, 'Cancel', 'Play');
  expect(onTable(gm)).toBe('On the table: 5 of Clubs');
});
