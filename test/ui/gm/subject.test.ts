import { expect, test } from 'vitest';
import { labelOf } from '../../app/find';
import { call, chosenIn, declare, resultsOf, showScene, trayOf, turnTo } from '../../app/scene';
import { sit } from '../../table/sit';

const rungs = (gm) => chosenIn(gm.in('group', 'Difficulty')).map(labelOf);

test('a second difficulty corrects the verdict, and sets nothing for the next roll', async () => {
  const [gm] = await showScene('dice');
  gm.throwing(4, 4, 4, 4, 1, 1);
  await gm.tap(/^Swordplay/, 'Roll');
  await gm.tap('More');
  await gm.pickOther(9);
  expect(gm.said()).toBe('Wren Ashdown: Swordplay, 4 successes. Failure.');
  await gm.pick(2);
  expect(gm.said()).toBe('Wren Ashdown: Swordplay, 4 successes. Success.');
  await gm.tap('Next: Wren Ashdown');
  expect(rungs(gm)).toEqual([]);
  expect(gm.queue()).toEqual([]);
});

test('an opponent set after the verdict is for the same play', async () => {
  const [gm] = await showScene(sit('cards').stack('isolde', ['clubs 7']));
  await gm.tap(/^Coordination 6/);
  await gm.takeCard('7 of Clubs');
  await gm.tap('Play');
  await gm.pick('Challenging');
  expect(gm.said()).toContain('total 13. Success.');
  await gm.tap('Opponent');
  await gm.fill('Opponent’s attribute', '4');
  await gm.tap('Oppose');
  await gm.unfold();
  expect(gm.log()[0]).toContain('13 misses 16 by 3');
  await gm.tap('Next: Isolde Marsh');
  expect(gm.button(/^Opponent/)).toHaveTextContent(/^Opponent$/);
  expect(gm.queue()).toEqual([]);
});

test('Reveal shows the difficulty of the roll just judged, and not that of the next call', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await wren.tap(/^Athletics/, 'Roll');
  await gm.pick(3);
  await gm.tap('Reveal');
  await call(gm, 'Listen', { 'Difficulty (secret)': '7' });
  expect(trayOf(wren).texts('status')).toEqual(['“Listen” The GM is ready']);
  expect(wren.view().actions.map(({ difficulty }) => difficulty)).toEqual([null]);
  await wren.show('Log');
  await wren.unfold();
  expect(wren.log()[0]).toContain('difficulty 3');
});

test('Judge this puts an old roll on the stage, and the verdict goes to it', async () => {
  const [gm] = await showScene('dice');
  await gm.tap(/^Athletics/, 'Roll', /^Notice/, 'Roll');
  await gm.in('log').tap(/Athletics/, 'Judge this');
  expect(gm.stage().text()).toContain('Athletics');
  await gm.tap('More');
  await gm.pickOther(12);
  expect(resultsOf(gm).map(({ difficulty }) => difficulty)).toEqual([12, null]);
  expect(gm.stage().text()).toMatch(/Athletics.*Failure/);
});

test.each(['before', 'after'])('a secret roll takes the difficulty set %s it was made secret', async (when) => {
  const [gm, wren] = await showScene('dice', 'wren');
  await gm.tap('More', 'Act for Wren Ashdown', /^Notice/);
  if (when === 'before') await gm.pick(2);
  await gm.tap('Adjust', 'Secret');
  if (when === 'after') await gm.pick(2);
  await gm.tap('Roll');
  expect(resultsOf(gm)).toMatchObject([{ secret: true, difficulty: 2 }]);
  expect(wren.entries()).toEqual([]);
  expect(trayOf(wren).all('status')).toEqual([]);
});

test('a roll from a phone joins the queue while the GM is judging another', async () => {
  const [gm, wren, bram] = await showScene('dice', 'wren', 'bram');
  await wren.tap(/^Athletics/, 'Roll');
  await bram.tap(/^Herblore/, 'Roll');
  expect(gm.stage().text()).toContain('Athletics');
  await gm.pick(2);
  await turnTo(gm, /Herblore.*Waits for a verdict/);
  expect(gm.stage().text()).toContain('Herblore');
  await gm.pick(5);
  expect(resultsOf(gm).map(({ difficulty }) => difficulty)).toEqual([2, 5]);
});

test('a roll from a phone does not take a panel that has just been touched', async () => {
  const [gm, wren, bram] = await showScene('dice', 'wren', 'bram');
  await wren.tap(/^Athletics/, 'Roll');
  await gm.tap('More');
  await gm.pickOther(9);
  await bram.tap(/^Herblore/, 'Roll');
  await gm.pick(1);
  expect(resultsOf(gm).map(({ difficulty }) => difficulty)).toEqual([1, null]);
});

test('the panel follows its action into the result that a phone rolls', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await gm.tap('More');
  await gm.pickOther(9);
  await wren.tap(/^Athletics/, 'Roll');
  await gm.pick(1);
  expect(resultsOf(gm)).toMatchObject([{ difficulty: 1 }]);
  expect(gm.queue()).toEqual([]);
});

test('a declaration does not draw the panel from the action that the GM is setting', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await gm.pick(4);
  await wren.tap(/^Stealth/);
  await declare(wren, 'I hide');
  await gm.pick(5);
  expect(gm.view().actions).toMatchObject([
    { words: '', difficulty: 5 },
    { words: 'I hide', difficulty: null },
  ]);
});

test('a phone’s unjudged rolls all wait, through a reload and a change of subject, until each is judged', async () => {
  const [first, wren] = await showScene('dice', 'wren');
  await wren.tap(/^Athletics/, 'Roll', /^Notice/, 'Roll', /^Dodge/, 'Roll');
  const gm = await first.reload();
  expect(gm.queue()).toEqual([expect.stringContaining('Notice'), expect.stringContaining('Athletics')]);
  await turnTo(gm, /Athletics/);
  await gm.pick(2);
  expect(gm.queue()).toEqual([expect.stringContaining('Dodge'), expect.stringContaining('Notice')]);
  expect(resultsOf(gm).map(({ difficulty }) => difficulty)).toEqual([2, null, null]);
});

test('the queue holds no more than 30 results that wait', async () => {
  const [gm, phone] = await showScene('dice', 'wren');
  await phone.tap(/^Notice/, ...Array(33).fill('Roll'));
  expect(resultsOf(gm)).toHaveLength(33);
  expect(gm.queue()).toEqual(Array(30).fill(expect.stringContaining('Waits for a verdict')));
});
