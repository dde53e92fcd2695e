import { expect, test } from 'vitest';
import { outcomeOf } from '../../../src/table/journal/entry-text';
import { aimAt, cardOf, turnOn } from '../../app/fight';
import { labelOf } from '../../app/find';
import { chosenIn, resultsOf, showScene, trayOf, turnTo } from '../../app/scene';
import { fighting } from '../../table/fight';
import { sit } from '../../table/sit';

const dealt = () =>
  sit('cards').stack(
    'isolde',
    ['hearts 9', 'spades 1', 'hearts 7', 'spades 3', 'spades 5'],
    ['spades 10', 'hearts 10'],
  );
const picked = (app) => chosenIn(app.in('group', 'Hand')).map(labelOf);

test('a GM alone plays a whole fight, with the cheapest discard suggested', async () => {
  const [gm] = await showScene(dealt());
  await gm.tap('Start a fight', 'Begin');
  await aimAt(gm, 'Wight 1');
  await gm.takeCard('9 of Hearts');
  expect(gm.in('group', 'Chances against Wight 1').text()).toMatch(/100% to hit 9.0 damage, on average 100% to drop/);
  await gm.tap('Play');
  expect(gm.said()).toBe('Isolde Marsh: Boathook against Wight 1, 9 damage, down. Hit.');
  await gm.tap('Next turn', 'Next turn');
  expect(turnOn(gm)).toBe('Round 1: Wight 2’s turn');
  await aimAt(gm, 'Isolde');
  await gm.tap('Attack');
  await gm.takeCard('1 of Spades');
  await gm.tap('Defend');
  expect([cardOf(gm, 'Isolde'), picked(gm)]).toEqual([
    '5 of 5 cards, Owes 4, has acted',
    [expect.stringMatching(/^5 of Spades/)],
  ]);
  await gm.tap('Discard', 'End the fight');
  expect(gm.view().hands[0].wounds).toBe(1);
  expect(await gm.download('Menu', 'Export journal', 'Save the journal')).toMatch(/ends in round 1.*Down: Wight 1/);
});

test.each(['the player', 'the GM'])('a defence and its wounds are played by %s, and the turn follows', async (who) => {
  const [gm, isolde] = await showScene(fighting(dealt(), { follow: true }).next(3), 'isolde');
  await aimAt(gm, 'Isolde');
  await gm.tap('Attack');
  expect(trayOf(isolde).text()).toContain('Wight 1 attacks');
  expect(isolde.text()).not.toContain('%');
  const app = who === 'the GM' ? gm : isolde;
  if (app === gm) {
    await turnTo(gm, /To defend against Wight 1/);
    await gm.tap('Act for Isolde Marsh');
  }
  await app.takeCard('1 of Spades');
  await app.tap('Defend', 'Discard');
  expect([cardOf(isolde, 'Isolde'), turnOn(isolde)]).toEqual(['4 of 5 cards, has acted', 'Round 1: Wight 2’s turn']);
  expect(gm.sheet().texts('heading')[0]).toBe('Wight NPC');
});

test('a player defends against several in one go, and the GM takes the last back with its wounds', async () => {
  const [gm, isolde] = await showScene(fighting(dealt()).next(4), 'isolde');
  await aimAt(gm, 'Isolde');
  await gm.in('group', 'Attack together with').tap('Wight 3');
  await gm.tap('Attack');
  for (const held of ['9 of Hearts', '1 of Spades']) {
    await isolde.takeCard(held);
    await isolde.tap('Defend');
  }
  await isolde.tap('Discard');
  expect(resultsOf(isolde).map((entry) => `${entry.name} ${outcomeOf(entry)}`)).toEqual([
    'Wight 2 Miss',
    'Wight 3 Hit',
  ]);
  await gm.tap(gm.in('log').all('button', /^Wight 3/)[0]);
  await gm.in('log').tap(/^Take back/);
  expect([cardOf(isolde, 'Isolde'), isolde.all('button', 'Defend').length]).toEqual(['5 of 5 cards, has acted', 1]);
});

test('a real deck asks for the flip of an attack, and its last is corrected', async () => {
  const [gm] = await showScene(fighting(sit('cards').send({ type: 'setRealDeck', realDeck: true })));
  await aimAt(gm, 'The Ferryman');
  await gm.tap(/^2 of Clubs/, 'Play', 'Hearts', /^9 of Hearts/, 'Correct the last flip', 'Hearts', /^6 of Hearts/);
  expect(cardOf(gm, 'The Ferryman')).toBe('9 of 16, foe');
});

test('an NPC aimed at other NPCs cannot attack, and is told why once', async () => {
  const [gm] = await showScene(fighting(dealt()).next(3));
  await aimAt(gm, 'Wight 2');
  await aimAt(gm, 'Wight 3');
  expect(gm.text().match(/Only players play cards/g)).toHaveLength(1);
  expect(gm.button('Attack')).toHaveAttribute('aria-disabled', 'true');
});
