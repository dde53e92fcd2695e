import { expect, test } from 'vitest';
import { textOf } from '../../app/find';
import { showScene, trayOf, trollAttacks } from '../../app/scene';
import { sit } from '../../table/sit';
import { until } from '../../until';

async function expectUnnamed(phone, name) {
  expect(phone.body.innerHTML).not.toContain(name);
  await phone.show('Log');
  await phone.unfold();
  expect(phone.log()[0]).toMatch(/an opponent/i);
  expect(phone.body.innerHTML).not.toContain(name);
  const journal = await phone.download('Menu', 'Export journal', 'Save the journal');
  expect(journal).toMatch(/an opponent/i);
  expect(journal).not.toContain(name);
  await phone.tap('Close');
}

async function trollOpposes(gm, wren) {
  await gm.tap('Opponent');
  await gm.select('Opponent', 'Bridge Troll');
  await gm.tap('Oppose');
  await wren.tap(/^Swordplay/, 'Roll');
}

test('an NPC that opposes a roll is “an opponent” until the GM shows them', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await trollOpposes(gm, wren);
  expect(gm.said()).toContain('against Bridge Troll');
  await expectUnnamed(wren, 'Troll');
  await gm.tap('Show players Bridge Troll');
  expect(wren.log()[0]).toContain('against Bridge Troll');
  expect(await wren.download('Menu', 'Export journal', 'Save the journal')).toContain('Bridge Troll');
});

test('an NPC that attacks is “an opponent”, in the tray too', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await trollAttacks(gm, 'Wren Ashdown');
  expect(trayOf(wren).one('status')).toHaveTextContent('Answer an opponent’s Club');
  await wren.tap('Roll');
  await expectUnnamed(wren, 'Troll');
});

test('an NPC that opposes a play is “an opponent”, even once the difficulty is revealed', async () => {
  const [gm, isolde] = await showScene(sit('cards').stack('isolde', ['clubs 7']), 'isolde');
  await gm.pick('Easy');
  await gm.tap('Opponent', 'The Ferryman', 'Oppose', 'Reveal');
  await isolde.tap(/^Coordination 6/);
  expect(isolde.body.innerHTML).not.toContain('Ferryman');
  await isolde.takeCard('7 of Clubs');
  await isolde.tap('Play');
  await expectUnnamed(isolde, 'Ferryman');
});

test('Known to players is off at first, and names the NPC once it is on', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await gm.tap('Roster');
  expect(gm.in('listitem', 'Bridge Troll').field('Known to players')).not.toBeChecked();
  await gm.in('listitem', 'Bridge Troll').check('Known to players');
  await gm.tap('Close');
  await trollOpposes(gm, wren);
  expect(wren.said()).toContain('Swordplay against Bridge Troll');
});

test.each([
  ['dice', 'wren', /^Swordplay/, (gm) => gm.select('Opponent', 'Bridge Troll')],
  ['cards', 'isolde', /^Essence 8/, (gm) => gm.tap('The Ferryman')],
])('a chance at %s is “before any opposition”, and the same with some', async (game, id, choice, choose) => {
  const [gm, phone] = await showScene(game, id);
  await phone.tap(choice);
  const chances = () => textOf(phone.one('list', 'Your chance at each difficulty').parentElement);
  await until(() => expect(chances()).toMatch(/^Your chance, before any opposition.*\d%/));
  const before = chances();
  await gm.tap('Opponent');
  await choose(gm);
  await gm.tap('Oppose');
  expect(gm.queue()[0]).toContain('opposed');
  expect(chances()).toBe(before);
});
