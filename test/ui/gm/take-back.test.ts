import { expect, onTestFinished, test, vi } from 'vitest';
import { call, resultsOf, showScene, trayOf, trollAttacks, turnTo } from '../../app/scene';
import { sit } from '../../table/sit';

async function twoAttacksAnswered() {
  const [gm, wren, bram] = await showScene('dice', 'wren', 'bram');
  await trollAttacks(gm, 'Wren Ashdown');
  await trollAttacks(gm, 'Bram Hollis');
  await bram.tap('Roll');
  await wren.tap('Roll');
  return [gm, wren, bram];
}

const standing = (gm) => resultsOf(gm).map(({ struck, answer }) => (struck ? 'struck' : (answer?.name ?? 'waiting')));

test('an answer is struck by name, without its attack or any other, and is asked for again', async () => {
  const [gm, wren] = await twoAttacksAnswered();
  await gm.in('log').tap(/Club against Wren/, 'Take back Wren Ashdown’s answer');
  expect(standing(gm)).toEqual(['waiting', 'Bram Hollis']);
  expect(gm.toast().text).toBe('Took back Wren Ashdown’s answer.');
  expect(trayOf(wren).one('status')).toHaveTextContent(/^Answer .*Club/);
  await wren.tap('Roll');
  expect(standing(gm)).toEqual(['Wren Ashdown', 'Bram Hollis']);
});

test('the panel’s Take back names the answer on the stage, and Undo brings that back', async () => {
  const [gm, , bram] = await twoAttacksAnswered();
  const before = resultsOf(gm);
  expect(gm.stage().text()).toContain('Club against Bram Hollis');
  await gm.tap('Take back Bram Hollis’s answer');
  expect(standing(gm)).toEqual(['Wren Ashdown', 'waiting']);
  await gm.tap('Undo');
  expect(resultsOf(gm)).toEqual(before);
  expect(trayOf(bram).all('status')).toEqual([]);
});

test('an answer that comes while the GM is busy can be found in the queue', async () => {
  const [gm] = await twoAttacksAnswered();
  await turnTo(gm, /Club against Wren Ashdown/);
  expect(gm.queue()).toEqual([]);
  await gm.tap('Take back Wren Ashdown’s answer');
  expect(standing(gm)).toEqual(['waiting', 'Bram Hollis']);
});

test('a settled panel follows each answer, so Take back strikes the last one given', async () => {
  const [gm, wren, bram] = await showScene('dice', 'wren', 'bram');
  await trollAttacks(gm, 'Wren Ashdown');
  await trollAttacks(gm, 'Bram Hollis');
  vi.setSystemTime(Date.now() + 10_000);
  onTestFinished(() => vi.useRealTimers());
  await bram.tap('Roll');
  await wren.tap('Roll');
  await gm.tap('Take back Wren Ashdown’s answer');
  expect(standing(gm)).toEqual(['waiting', 'Bram Hollis']);
});

test('an older roll is taken back from the log, and reopens with its ruling', async () => {
  const [gm, wren, bram] = await showScene('dice', 'wren', 'bram');
  await call(gm, 'Listen', { Skill: 'Notice', Attribute: 'Presence', 'Difficulty (secret)': '4' });
  await wren.tap('Roll');
  await bram.tap('Roll');
  await gm.in('log').tap(/^Wren Ashdown Notice/, 'Take back Wren Ashdown’s Notice');
  expect(trayOf(wren).one('status')).toHaveTextContent('“Listen” Roll with Presence');
  await wren.tap('Roll');
  expect(resultsOf(gm)).toMatchObject([
    { name: 'Wren Ashdown', struck: true },
    { name: 'Bram Hollis', struck: false },
    { name: 'Wren Ashdown', words: 'Listen', difficulty: 4, side: { skill: 'Notice', attribute: 'Presence' } },
  ]);
});

test('the Z key says what it took back, strikes no more when pressed again, and has Undo', async () => {
  const [gm] = await showScene('dice');
  await gm.tap(/^Athletics/, 'Roll', /^Notice/, 'Roll');
  await gm.type('z');
  await gm.type('z');
  expect(standing(gm)).toEqual(['waiting', 'struck']);
  expect(gm.toast().text).toBe('Took back Wren Ashdown’s Notice.');
  await gm.tap('Undo');
  expect(standing(gm)).toEqual(['waiting', 'waiting']);
  expect(gm.view().actions).toEqual([]);
});

test('Undo of a play that was taken back spends its card again', async () => {
  const [gm, isolde] = await showScene(sit('cards').stack('isolde', ['clubs 7']), 'isolde');
  const dealt = isolde.hand();
  await isolde.tap(/^Coordination 6/);
  await isolde.takeCard('7 of Clubs');
  await isolde.tap('Play');
  const cards = () => isolde.view().hands.find(({ id }) => id === 'isolde').cards;
  const played = cards();
  await gm.tap('Take back Isolde Marsh’s Coordination');
  expect(isolde.hand().map((name) => name.replace(', trump', ''))).toEqual(dealt);
  await gm.tap('Undo');
  expect(cards()).toEqual(played);
});
