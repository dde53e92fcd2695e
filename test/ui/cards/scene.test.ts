import { expect, test } from 'vitest';
import { showApp } from '../../app/show-app';
import { card, sit } from '../../table/sit';

async function atTobias() {
  const held = ['clubs 2', 'spades 1', 'mishap 3', 'diamonds 9', 'hearts 4'];
  const gm = await showApp({ records: sit('cards').stack('tobias', held, ['clubs 6', 'clubs 7']).records });
  await gm.choose('Tobias Finch');
  return gm;
}

test('Edge, a skill, a setback and a tie that succeeds', async () => {
  const gm = await showApp({
    records: sit('cards').stack('tobias', ['clubs 2', 'spades 1'], ['hearts 9', 'clubs 6', 'clubs 7', 'hearts 1'])
      .records,
  });
  await gm.tap('Menu', 'Table settings');
  await gm.select('House rule', 'Setbacks and Rallies');
  await gm.check(/^Ties succeed/);
  await gm.tap('Close');
  await gm.choose('Tobias Finch');
  await gm.tap(/^Coordination 8/, /^Brawling/);
  expect(gm.button(/^Easy/)).toHaveTextContent('100%');
  expect(gm.button(/^Impossible/)).toHaveTextContent(/[1-9]\d?%/);
  await gm.pick('Easy');
  await gm.tap('Opponent', 'Isolde Marsh', 'The Ferryman');
  await gm.select('Opposes with', 'Intellect');
  await gm.tap('Oppose');
  await gm.takeCard('2 of Clubs');
  await gm.takeCard('1 of Spades');
  await gm.tap('Play');
  expect(gm.said()).toBe('Tobias Finch: Coordination against 2 opponents, total 11. Success.');
  await gm.unfold();
  expect(gm.log()[0]).toContain('Easy 4 − skill 4 + house card 4 + 2 opponents 7 = 11');
  await gm.fill('Yes, and…', 'the oar is yours');
  await gm.tap('Narrate');
  expect(gm.log()[0]).toContain('the oar is yours');
});

test('a mishap is judged afterwards, and then taken back', async () => {
  const gm = await atTobias();
  await gm.tap(/^Essence 4/);
  const before = gm.hand();
  await gm.takeCard('3 of Mishap');
  await gm.tap('Play');
  expect(gm.button(/^Judge: Tobias/)).toHaveAttribute('aria-pressed', 'true');
  await gm.pick('Daunting');
  expect(gm.said()).toContain('total 7. Mishap.');
  await gm.tap('Take back Tobias Finch’s Essence', /^Essence 4/);
  expect(gm.log()[0]).toContain('Taken back');
  expect(gm.hand()).toEqual(before);
});

test('wounds, healing, an aura and the discard pile', async () => {
  const gm = await atTobias();
  await gm.tap('More', 'Wounds');
  await gm.fill('Damage', '10');
  await gm.tap('Deal damage');
  await gm.takeCard('9 of Diamonds');
  expect(gm.button('Discard')).toHaveAttribute('aria-disabled', 'true');
  await gm.takeCard('4 of Hearts');
  await gm.tap('Discard');
  expect(gm.hand()).toHaveLength(3);
  await gm.tap('Wounds', 'Heal 1 wound');
  expect(gm.hand()).toHaveLength(4);
  await gm.tap('Read an aura', 'Ask', 'Close');
  expect(gm.log()[0]).toMatch(/\b(yes|no|neither)\b/i);
  await gm.tap(/Discards 3/);
  expect(gm.dialog().texts('listitem').at(-1)).toContain('9 of Diamonds');
});

test('a call is secret from the player until it is revealed', async () => {
  const gm = await atTobias();
  await gm.tap('Call for a test');
  await gm.select('Attribute', 'Physique');
  await gm.select('Difficulty (secret)', 'Desperate 20');
  await gm.tap('Call', 'More', 'Hand over', 'No PIN', 'I am Tobias Finch');
  const play = gm.in('region', 'Play');
  expect(play.texts('status')).toEqual(['“The GM calls for a test” Play with Physique']);
  expect(gm.one('list', 'Your chance at each difficulty')).toHaveTextContent('%');
  await gm.tap('Hand back', 'I am the GM', 'Reveal', 'More', 'Hand over', 'I am Tobias Finch');
  expect(play.one('status')).toHaveTextContent('Desperate 20');
  await gm.tap('Hand back', 'I am the GM', 'Cancel the action of Isolde Marsh', 'Cancel the action of Tobias Finch');
  expect(gm.queue()).toEqual([]);
});

/** Tobias has a wound, so the new deck deals him one card fewer. */
async function withFantasyDeck() {
  const { records } = sit('cards')
    .stack('tobias', ['hearts 4'])
    .send({ type: 'damage', characterId: 'tobias', damage: 4 })
    .send({ type: 'takeWounds', actionId: 'discard', characterId: 'tobias', cards: [card('hearts 4')] });
  const gm = await showApp({ records });
  await gm.choose('Tobias Finch');
  await gm.tap('Menu', 'Table settings');
  await gm.select('Deck', 'fantasy');
  expect(gm.field('Dexterity from')).toHaveValue('coordination');
  await gm.tap('Change deck and deal');
  expect(gm.field('Attribute 1')).toHaveValue('Agility');
  await gm.fill('Attribute 1', 'Grace');
  await gm.select('Suit of Grace', 'Moons');
  return gm;
}

test('another deck, renamed attributes and a redeal', async () => {
  const gm = await withFantasyDeck();
  await gm.tap('Redeal', 'Dismiss', 'Close');
  expect(gm.sheet().in('group', 'Attributes').all('button')).toHaveLength(8);
  expect(gm.button('Deck 73 Discards 0')).toBeVisible();
});

test('with a real deck the app asks for each flip, and does the sums', async () => {
  let gm = await withFantasyDeck();
  await gm.check(/^Real deck/);
  await gm.tap('Close', 'Grace 8, Moons', /^5 of Moons/, 'Play');
  expect(gm.text()).toContain('Trump! Flip a card');
  await gm.tap(/^2 of Moons/);
  expect(gm.text()).toContain('On the table: 5 of Moons, 2 of Moons');
  gm = await gm.reload();
  await gm.tap('Swords', /^9 of Swords/);
  expect(gm.log()[0]).toContain('Grace total 24 real deck');
});
