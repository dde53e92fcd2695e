import { expect, test } from 'vitest';
import { textOf } from '../../app/find';
import { call, resultsOf, showScene } from '../../app/scene';

const clocksOf = (app) => app.all('group', 'Clocks').flatMap(() => app.in('group', 'Clocks').texts('listitem'));

async function addClock(gm, name, hidden = false) {
  await gm.tap('Add a clock');
  await gm.fill('Name', name);
  if (hidden) await gm.check('Hidden from players');
  await gm.tap('Start the clock');
}

test('a clock is filled by hand, says when it is full, and reaches a phone only while it is shown', async () => {
  const [gm, phone] = await showScene('dice', 'wren');
  await addClock(gm, 'The tide', true);
  await gm.tap('Fill a segment of The tide');
  expect([clocksOf(gm), clocksOf(phone)]).toEqual([['The tide 1 of 4 · hidden'], []]);
  await gm.tap(/^The tide/);
  await gm.check('Hidden from players');
  await gm.select('Segments', '2');
  await gm.tap('Fill a segment');
  expect(clocksOf(phone)).toEqual(['The tide Full']);
  await gm.tap('Remove clock');
  expect(clocksOf(phone)).toEqual([]);
});

test('a call rolls for the unseated and asks the seated, and Call again repeats it after a reload', async () => {
  const [gm, phone] = await showScene('dice', 'wren');
  await addClock(gm, 'Away');
  await call(gm, 'Run', {
    Skill: 'Notice',
    'Difficulty (secret)': '1',
    'A success fills': 'Away',
    'A failure fills': 'Away',
  });
  expect(resultsOf(gm)).toMatchObject([{ characterId: 'bram' }]);
  await phone.tap('Roll');
  expect(clocksOf(phone)).toEqual(['Away 2 of 4']);
  const again = await gm.reload();
  await again.tap('Call again: Notice 1');
  expect(resultsOf(again).at(-1)).toMatchObject({ characterId: 'bram', words: 'Run', difficulty: 1 });
  expect(clocksOf(again)).toEqual(['Away 3 of 4']);
});

test.each([
  ['dice', 'Ask yes or no'],
  ['cards', 'Read an aura'],
])('with %s, a question and its answer go in the log', async (game, button) => {
  const [gm] = await showScene(game);
  await gm.tap('More', button);
  await gm.fill('Question', 'Is it locked?');
  await gm.tap('Likely', 'Ask');
  const [, answer] = /^(Yes|No)“Is it locked\?”/.exec(textOf(gm.one('status', 'Answer')));
  await gm.tap('Close');
  expect(gm.log().join()).toMatch(new RegExp(`Is it locked\\?.*${answer}.*likely`, 'i'));
});

test('the GM gives a hero gear, who passes it on', async () => {
  const [gm, phone] = await showScene('dice', 'bram');
  await gm.tap('More');
  await gm.in('group', 'More').tap('Give');
  await gm.select('To', 'Bram Hollis');
  await gm.fill('Name', 'Brass key');
  await gm.dialog().tap('Give');
  expect(phone.sheet().text()).toContain('Brass key');
  await phone.tap('Give');
  await phone.select('What', 'Brass key');
  await phone.dialog().tap('Give');
  expect(phone.sheet().text()).not.toContain('Brass key');
  expect(gm.sheet().text()).toContain('Brass key');
});

test.each([
  [[], { skill: 'No skill', test: { rank: 1 } }],
  [[/^Notice/], { skill: 'Notice', test: { rank: 3 } }],
])('a seated hero who lacks the called skill rolls one die, or picks another skill (%s)', async (taps, side) => {
  const [gm, wren] = await showScene('dice', 'wren', 'bram');
  await call(gm, 'Forage', { Skill: 'Herblore', 'Difficulty (secret)': '2' });
  await wren.tap(...taps, 'Roll');
  expect(resultsOf(gm)).toMatchObject([{ characterId: 'wren', words: 'Forage', difficulty: 2, side }]);
});

test('an unseated hero who lacks the called skill rolls at once, and the tally names the skill', async () => {
  const [gm] = await showScene('dice');
  await call(gm, 'Forage', { Skill: 'Herblore', 'Difficulty (secret)': '2' });
  expect(resultsOf(gm)).toMatchObject([
    { characterId: 'wren', side: { skill: 'No skill', test: { rank: 1 } } },
    { characterId: 'bram', side: { skill: 'Herblore' } },
  ]);
  expect(gm.said()).toMatch(/Everyone: Herblore, \d of 2 succeeded/);
});
