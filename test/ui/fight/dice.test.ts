import { expect, test, vi } from 'vitest';
import { Address } from '../../../src/store/device/address';
import { aimAt, boardOf, cardOf, turnOn } from '../../app/fight';
import { labelOf } from '../../app/find';
import { seatGuest } from '../../app/guests';
import { resultsOf, showScene, trayOf, turnTo } from '../../app/scene';
import { showApp } from '../../app/show-app';
import { fighting } from '../../table/fight';
import { roll, sit } from '../../table/sit';
import { until } from '../../until';

const MISSES = Array(12).fill(1);
const begun = (options) => fighting(sit('dice'), options);

test('a GM alone plays a whole fight, and the journal has its summary', async () => {
  const [gm] = await showScene('dice');
  await gm.tap('Start a fight', 'Lower Goblin', 'Begin');
  expect(turnOn(gm)).toBe('Round 1: Wren Ashdown’s turn');
  await aimAt(gm, 'Goblin 1');
  await until(() =>
    expect(gm.in('group', 'Chances against Goblin 1').text()).toMatch(
      /\d+% to hit \d\.\d damage, on average \d+% to drop/,
    ),
  );
  gm.throwing(5, 5, 5, 1, 1, 1, 1);
  await gm.tap('Roll');
  expect(gm.said()).toBe('Wren Ashdown: Heirloom sabre against Goblin 1, 4 damage, down. Hit.');
  expect(turnOn(gm)).toBe('Round 1: Bram Hollis’s turn');
  await gm.tap('Next turn');
  await aimAt(gm, 'Bram');
  gm.throwing(5, 5, 1, 1, 1);
  await gm.tap('Roll', 'Raise the damage to Bram Hollis');
  expect(cardOf(gm, 'Bram')).toBe('7 of 10, has acted');
  expect(turnOn(gm)).toBe('Round 1: Goblin 2’s turn');
  await gm.tap('Previous turn', 'End the fight');
  expect(gm.all('group', 'Fight')).toEqual([]);
  expect(await gm.download('Menu', 'Export journal', 'Save the journal')).toMatch(
    /ends in round 1.*Down: Goblin 1.*Bram Hollis \\?\(7 of 10/,
  );
});

test('a phone is told of its turn, attacks with no chance shown, and passes the turn on', async () => {
  const [gm] = await showScene('dice');
  const vibrate = vi.fn();
  const bram = await seatGuest(gm, 'bram', {
    open: showApp,
    prepare: ({ navigator }) => Object.assign(navigator, { vibrate }),
  });
  await gm.tap('Start a fight', 'Begin');
  expect([bram.all('button', 'Next turn'), vibrate.mock.calls]).toEqual([[], []]);
  await gm.tap('Next turn');
  expect([turnOn(bram), vibrate.mock.calls.length]).toEqual(['Round 1: Your turn', 1]);
  await aimAt(bram, 'Bridge');
  expect(bram.text()).not.toMatch(/%|14/);
  gm.throwing(5, 5, 1, 1, 1, 1, 1);
  await bram.tap('Roll');
  expect([cardOf(bram, 'Bridge'), cardOf(gm, 'Bridge')]).toEqual(['hurt, foe, acting', '12 of 14, foe, acting']);
});

test.each(['the player', 'the GM'])('a Defend prompt is answered by %s', async (who) => {
  const [gm, bram] = await showScene(begun().next(2), 'bram');
  await aimAt(gm, 'Bram');
  gm.throwing(5, 5, 1, ...MISSES);
  await gm.tap('Roll');
  expect(trayOf(bram).text()).toContain('Bridge Troll attacks: Club');
  if (who === 'the GM') {
    await turnTo(gm, /To defend against Bridge Troll/);
    await gm.tap('Act for Bram Hollis');
  }
  await (who === 'the GM' ? gm : bram).tap('Defend');
  expect([cardOf(bram, 'Bram'), bram.all('button', 'Defend'), gm.queue()]).toEqual(['8 of 10, has acted', [], []]);
  await gm.tap('Next turn');
  expect(gm.sheet().texts('heading')[0]).toBe('Goblin NPC');
});

test.each([
  [[], 0],
  [['bram'], 1],
])('a guest’s attack on a hero asks only a seated one to defend (%j)', async (others, asked) => {
  const [gm, wren] = await showScene(begun(), 'wren', ...others);
  await aimAt(wren, 'Bram');
  await wren.tap('Roll');
  expect(gm.view().actions).toHaveLength(asked);
  expect(resultsOf(gm)[0].outcome === null).toBe(asked === 1);
});

test('several NPCs attack in one go, and the turn then follows past them', async () => {
  const [gm] = await showScene(begun({ follow: true }).next(3).give('Goblin 3', 'dazed'));
  await aimAt(gm, 'Bram');
  gm.throwing(...MISSES);
  await gm.tap('All 2', 'Roll');
  expect(resultsOf(gm).map(({ name, side }) => [name, ...side.modifiers].join())).toEqual([
    'Goblin 1',
    'Goblin 2',
    'Goblin 3,Dazed',
  ]);
  expect(turnOn(gm)).toBe('Round 2: Wren Ashdown’s turn');
});

test('with real dice, the last face of an attack and of a defence is corrected', async () => {
  const [gm] = await showScene(begun().next(3));
  await aimAt(gm, 'Bram');
  await gm.tap('Adjust', 'Real dice', 'Roll', 'Face 5', 'Face 1', 'Correct the last face', 'Face 6');
  await gm.tap('Face 1', 'Face 2');
  expect(cardOf(gm, 'Bram')).toBe('8 of 10, has acted');
  await gm.tap('Correct the last face');
  expect(gm.in('group', 'Real dice').text()).toMatch(/^Bram Hollis: Dodge.*So far: 1/);
  await gm.tap('Face 4');
  expect(cardOf(gm, 'Bram')).toBe('9 of 10, has acted');
});

test('the GM tends, marks, moves, hides and dismisses fighters', async () => {
  const [gm, wren] = await showScene(begun(), 'wren');
  await aimAt(gm, 'Goblin 1', 'Goblin 2');
  await gm.tap('Damage or heal', 'Raise Amount', 'Deal damage');
  expect([1, 2, 3].map((number) => cardOf(wren, `Goblin ${number}`))).toEqual([
    'badly hurt, foe',
    'badly hurt, foe',
    'unhurt, foe',
  ]);
  await gm.tap('Undo', 'Condition', /^Blinded/);
  expect([cardOf(wren, 'Goblin 1'), cardOf(wren, 'Wren')]).toEqual([
    'unhurt, foe',
    '10 of 10, Blinded · 2 rounds, acting',
  ]);
  await gm.tap('Order', 'Move Bridge Troll earlier', 'Close', 'Fighter');
  await gm.select('Fighter', 'Goblin 3');
  await gm.check('Hidden from players');
  await gm.select('Fighter', 'Goblin 2');
  await gm.tap('Leave the fight', 'Add fighters', 'Raise Bridge Troll', 'Add');
  expect(
    wren
      .in('list', 'Order')
      .all('button')
      .map((each) => labelOf(each).split(',')[0]),
  ).toEqual(['Wren Ashdown', 'Bridge Troll', 'Bram Hollis', 'Goblin 1', 'Bridge Troll 2']);
});

test('a fight with an open defence survives a reload, a backup and a second tab', async () => {
  const at = begun().next(2).tend(3, 'Goblin 2').give('Wren', 'frightened');
  at.send({ ...roll('troll', 'club'), aim: at.aim('Bridge', ['Bram']), real: true });
  const gm = await (await showApp({ records: at.records })).reload();
  const tab = await showApp({ browser: gm.browser, path: gm.state(Address).path });
  await gm.tap('Face 5', 'Face 5', 'Face 1');
  const restored = await showApp();
  await restored.tap('Import');
  await restored.chooseFile(await gm.backUp());
  await restored.tap('Import 1 table');
  for (const app of [tab, restored]) {
    expect(boardOf(app).text()).toBe(boardOf(gm).text());
    expect([turnOn(app), cardOf(app, 'Goblin 2')]).toEqual(['Round 1: Bridge Troll’s turn', '1 of 4, foe']);
  }
  await restored.tap('Face 1', 'Face 1');
  expect(cardOf(restored, 'Bram')).toBe('8 of 10, has acted');
});
