import { expect, test } from 'vitest';
import { textOf } from '../../app/find';
import { showApp } from '../../app/show-app';
import { sit } from '../../table/sit';

const holding = (held, top) => showApp({ records: sit('cards').stack('isolde', held, top).records });

async function oppose(gm, attribute) {
  await gm.tap('Opponent');
  await gm.fill('Opponent’s attribute', attribute);
  await gm.tap('Oppose');
}

async function expectSteps(gm, ...steps) {
  await gm.unfold();
  for (const step of steps) expect(gm.log()).toEqual([expect.stringContaining(step)]);
}

test('Coordination 6 and a 7 of clubs beats Easy with an opponent of 4', async () => {
  const gm = await holding(['clubs 7']);
  await gm.pick('Easy');
  await oppose(gm, '4');
  await gm.tap(/^Coordination 6/);
  await gm.takeCard('7 of Clubs');
  await gm.tap('Play');
  expect(gm.said()).toBe('Isolde Marsh: Coordination against Opponent, total 13. Success.');
  await expectSteps(gm, '6 + 7 = 13', 'Easy 4 + Opponent 4 = 8');
});

test('Essence 8 and a 6 of hearts flips twice for 24, against 21', async () => {
  const gm = await holding(['hearts 6'], ['hearts 3', 'spades 7']);
  await gm.pick('Challenging');
  await oppose(gm, '9');
  await gm.tap(/^Essence 8/);
  await gm.takeCard('6 of Hearts, neutral aura, trump');
  await gm.tap('Play');
  expect(textOf(gm.one('group', 'Result').querySelector('[data-done=true] [data-figure]'))).toBe('24 target 21');
  expect(gm.stage().one('img')).toHaveAccessibleName(/Played 6 of Hearts.*Flip 3 of Hearts.*Flip 7 of Spades/);
  await expectSteps(gm, '8 + 6 + 3 + 7 = 24', '24 beats 21 by 3', 'Success');
});

test('Coordination 6, overruled from Intellect, and a 5 of spades fails Challenging', async () => {
  const gm = await holding(['spades 5']);
  await gm.tap(/^Intellect 7/, 'Declare');
  await gm.fill('What do you do?', 'I work out the lock');
  await gm.tap('Tell the GM');
  expect(gm.queue()[0]).toContain('Waits for your ruling');
  await gm.in('group', 'Attributes').tap(/^Coordination/);
  await gm.pick('Challenging');
  await gm.takeCard('5 of Spades');
  await gm.tap('Play');
  expect(gm.said()).toBe('Isolde Marsh: Coordination, total 11. Failure.');
  await expectSteps(gm, 'overruled from Intellect', '11 misses 12 by 1');
});
