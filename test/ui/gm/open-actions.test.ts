import { expect, test } from 'vitest';
import { textOf } from '../../app/find';
import { call, declare, resultsOf, showScene, trayOf, trollAttacks, turnTo } from '../../app/scene';
import { settle } from '../../app/settle';
import { showApp } from '../../app/show-app';
import { sit } from '../../table/sit';
import { until } from '../../until';

const said = (phone) => trayOf(phone).texts('status').join();

test('a second declaration is a new action, which waits for its own ruling', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await wren.tap(/^Athletics/);
  await declare(wren, 'I climb');
  await turnTo(gm, /I climb/);
  await gm.tap('Wits d10');
  await gm.pick(3);
  await declare(wren, 'I jump');
  expect(said(wren)).toBe('“I jump” Waiting for the GM');
  expect(gm.queue()).toEqual([
    expect.stringMatching(/I climb.*difficulty 3.*Wits/),
    expect.stringMatching(/I jump.*Waits for your ruling.*Might/),
  ]);
  await wren.tap('Roll', 'Roll');
  expect(resultsOf(gm)).toMatchObject([
    { words: 'I jump', difficulty: null, side: { attribute: 'Might' } },
    { words: 'I climb', difficulty: 3, side: { attribute: 'Wits' } },
  ]);
});

test('a declaration during a called test takes nothing from the call', async () => {
  const [gm, wren] = await showScene('dice', 'wren', 'bram');
  await call(gm, 'Listen', { Skill: 'Notice', Attribute: 'Presence', 'Difficulty (secret)': '4' });
  await wren.tap(/^Stealth/);
  await declare(wren, 'I hide');
  expect(said(wren)).toBe('“I hide” Waiting for the GM');
  await wren.tap('Roll', 'Roll');
  expect(resultsOf(gm)).toMatchObject([
    { words: 'I hide', difficulty: null, side: { skill: 'Stealth', attribute: 'Agility' } },
    { words: 'Listen', difficulty: 4, side: { skill: 'Notice', attribute: 'Presence' } },
  ]);
});

test('a call leaves a waiting declaration, and does not take its skill', async () => {
  const [gm, isolde] = await showScene(sit('cards').stack('isolde', ['clubs 7']), 'isolde');
  await isolde.tap(/^Intellect 7/, /^Sailing/);
  await declare(isolde, 'I trim the sail');
  await call(gm, 'Hold on', { Attribute: 'Coordination', 'Difficulty (secret)': 'Challenging 12' });
  expect(said(isolde)).toBe('“Hold on” Play with Coordination');
  await isolde.takeCard('7 of Clubs');
  await isolde.tap('Play');
  await gm.unfold();
  expect(gm.log()[0]).toContain('13 beats 12 by 1');
  expect(said(isolde)).toBe('“I trim the sail” Waiting for the GM');
  expect(gm.queue()[0]).toMatch(/I trim the sail.*claims Sailing/);
});

test('a call offers the skills of those who are called, and a phone names one that its sheet lacks', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await gm.choose('Bridge Troll');
  await gm.tap('Call for a test');
  const skills = () => [...gm.field('Skill').options].map(textOf);
  expect(skills()).toEqual(expect.arrayContaining(['Swordplay', 'Herblore']));
  expect(skills()).not.toContain('Club');
  await gm.select('Skill', 'Herblore');
  await gm.tap('Call');
  expect(said(wren)).toContain('The GM asks for Herblore, which is not on this sheet');
});

test('a called test keeps its skill through the answer to an attack', async () => {
  const [gm, wren] = await showScene('dice', 'wren', 'bram');
  await call(gm, 'Listen', { Skill: 'Notice' });
  await trollAttacks(gm, 'Wren Ashdown');
  expect(said(wren)).toMatch(/^Answer .*Club/);
  await wren.tap('Roll');
  expect(said(wren)).toContain('Listen');
  await wren.tap('Roll');
  expect(resultsOf(gm)).toMatchObject([
    { side: { skill: 'Club' }, answer: { skill: 'Dodge' } },
    { words: 'Listen', side: { skill: 'Notice' } },
  ]);
});

test('an attribute that the GM chose with no declaration binds a roll', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await gm.tap('Wits d10');
  await wren.tap(/^Athletics/, 'Presence d12');
  expect(said(wren)).toBe('Roll with Wits');
  await wren.tap('Roll');
  expect(resultsOf(gm)).toMatchObject([{ side: { skill: 'Athletics', attribute: 'Wits' } }]);
});

test('an attribute that the GM chose with no declaration binds a play', async () => {
  const [gm, isolde] = await showScene(sit('cards').stack('isolde', ['clubs 7']), 'isolde');
  await gm.tap(/^Coordination 6/);
  await isolde.tap(/^Essence 8/);
  await isolde.takeCard('7 of Clubs');
  await isolde.tap('Play');
  expect(gm.said()).toBe('Isolde Marsh: Coordination, total 13.');
});

test('a Roll tapped on a stalled link never answers a test that was called later', async () => {
  const [gm, stalled] = await showScene('dice', 'wren', 'bram');
  gm.transport.hold('guest');
  await stalled.tap(/^Athletics/, 'Roll');
  const closed = await stalled.unload();
  await call(gm, 'Listen', { Skill: 'Notice', 'Difficulty (secret)': '4' });
  gm.transport.release();
  const wren = await showApp(closed);
  await until(() => expect(said(wren)).toContain('Listen'));
  await wren.tap('Roll');
  const results = resultsOf(gm).map(({ words, difficulty, side }) => [side.skill, words, difficulty]);
  expect(results).toEqual([
    ['Athletics', '', null],
    ['Notice', 'Listen', 4],
  ]);
});

test('a Roll that is on its way when a test is called leaves the call open, with its skill', async () => {
  const [gm, wren] = await showScene('dice', 'wren', 'bram');
  gm.transport.hold('guest');
  await wren.tap(/^Athletics/, 'Roll');
  await call(gm, 'Listen', { Skill: 'Notice', 'Difficulty (secret)': '4' });
  gm.transport.release();
  await settle();
  expect(resultsOf(gm)).toMatchObject([{ words: '', difficulty: null, side: { skill: 'Athletics' } }]);
  expect(said(wren)).toContain('Listen');
});

test.each([
  ['its answer is cancelled', ['Cancel the action of Bram Hollis']],
  ['its answerer is deleted', ['Roster', 'Delete Bram Hollis', 'Close']],
])('a roll is back in the queue, unopposed, when %s', async (_, taps) => {
  const [gm] = await showScene('dice', 'bram');
  await trollAttacks(gm, 'Bram Hollis');
  await gm.tap(...taps);
  expect(gm.queue()).toEqual([expect.stringMatching(/^Bridge Troll Club, \d+ success.*Waits for a verdict/)]);
  await gm.tap('More');
  await gm.pickOther(12);
  expect(gm.said()).toMatch(/^Bridge Troll: Club, \d+ success(es)?\. Failure\.$/);
});

test('the first of two attacks is back in the queue when its answer is cancelled', async () => {
  const [gm] = await showScene('dice');
  await trollAttacks(gm, 'Bram Hollis');
  await trollAttacks(gm, 'Wren Ashdown');
  await gm.tap('Cancel the action of Bram Hollis');
  await turnTo(gm, /Waits for a verdict/);
  await gm.tap('More');
  await gm.pickOther(12);
  expect(resultsOf(gm)).toMatchObject([
    { opponent: null, outcome: 'failure' },
    { opponent: { name: 'Wren Ashdown' }, outcome: null },
  ]);
});

test('a call waits behind an attack that is still to be answered', async () => {
  const [gm, wren] = await showScene('dice', 'wren', 'bram');
  await trollAttacks(gm, 'Wren Ashdown');
  await call(gm, 'Listen', { Skill: 'Notice' });
  expect(said(wren)).toMatch(/^Answer .*Club/);
  await wren.in('group', 'Other open actions').tap('“Listen”');
  await wren.tap('Roll');
  expect(resultsOf(gm)).toMatchObject([{ answer: null }, { words: 'Listen', side: { skill: 'Notice' } }]);
});
