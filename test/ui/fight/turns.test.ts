import { expect, test } from 'vitest';
import { aimAt, boardOf, cardOf, turnOn } from '../../app/fight';
import { labelOf } from '../../app/find';
import { seatGuest } from '../../app/guests';
import { chosenIn, resultsOf, showScene, trayOf } from '../../app/scene';
import { showApp } from '../../app/show-app';
import { fighting, recruit } from '../../table/fight';
import { sit } from '../../table/sit';
import { until } from '../../until';

const cards = (app) => app.in('list', 'Order').all('button').map(labelOf);
const namesOf = (labels) => labels.map((label) => label.split(',')[0]);
const actedOn = (app) => namesOf(cards(app).filter((label) => label.endsWith('has acted')));

test('those who have acted are marked on every board, until the round ends', async () => {
  const [gm, wren] = await showScene(fighting(sit('dice')), 'wren');
  await gm.tap('Next turn', 'Next turn');
  for (const app of [gm, wren]) {
    expect(actedOn(app)).toEqual(['Wren Ashdown', 'Bram Hollis']);
    expect(boardOf(app).text().match(/Acted/g)).toHaveLength(2);
  }
  await gm.tap(...Array(4).fill('Next turn'));
  expect([turnOn(gm), actedOn(gm)]).toEqual(['Round 2: Wren Ashdown’s turn', []]);
});

test('a player who delays goes last, and nobody loses a turn', async () => {
  const [gm, wren] = await showScene(fighting(sit('dice')), 'wren');
  await wren.tap('Delay');
  expect([turnOn(gm), actedOn(gm)]).toEqual(['Round 1: Bram Hollis’s turn', []]);
  await gm.tap(...Array(5).fill('Next turn'));
  expect(turnOn(wren)).toBe('Round 1: Your turn');
  expect(wren.button('Delay')).toHaveAttribute('aria-disabled', 'true');
});

test.each(['dice', 'cards'])('New order each round begins round 2 with its new leader (%s)', async (game) => {
  const [gm] = await showScene(fighting(sit(game)).next(5));
  const before = namesOf(cards(gm));
  await gm.tap('Order');
  await gm.check(/^New order each round/);
  await gm.tap('Close');
  expect(namesOf(cards(gm))).toEqual(before);
  await gm.tap('Next turn');
  const after = namesOf(cards(gm));
  expect(after).not.toEqual(before);
  expect([turnOn(gm), actedOn(gm)]).toEqual([`Round 2: ${after[0]}’s turn`, []]);
});

test('with dice, an attack out of turn is rolled only once the GM lets it through', async () => {
  const [gm, bram] = await showScene(fighting(sit('dice')), 'bram');
  await aimAt(bram, 'Goblin 2');
  await bram.tap('Ask to attack');
  expect([resultsOf(gm), gm.queue()]).toEqual([[], [expect.stringContaining('Asks to attack out of turn')]]);
  expect(trayOf(bram).text()).toContain('Waiting for the GM');
  expect(bram.button('Roll')).toHaveAttribute('aria-disabled', 'true');
  await gm.tap('Let through');
  gm.throwing(5, 5, 5, 1);
  await bram.tap('Roll');
  expect([cardOf(gm, 'Goblin 2'), turnOn(gm)]).toEqual(['1 of 4, foe', 'Round 1: Wren Ashdown’s turn']);
});

test.each(['laptop', 'phone'])('with cards, an attack out of turn keeps its card (GM on a %s)', async (size) => {
  const at = fighting(sit('cards').stack('tobias', ['hearts 9']));
  const gm = await showApp({ records: at.records, size });
  const tobias = await seatGuest(gm, 'tobias', { open: showApp });
  await aimAt(tobias, 'Wight 1');
  await tobias.takeCard('9 of Hearts');
  await tobias.tap('Ask to attack');
  expect(resultsOf(gm)).toEqual([]);
  await gm.tap('Let through');
  expect(chosenIn(tobias.in('group', 'Hand')).map(labelOf)).toEqual([expect.stringMatching(/^9 of Hearts/)]);
  await tobias.tap('Play');
  expect(cardOf(gm, 'Wight 1')).toBe('down, foe');
});

test('an attack out of turn that the GM cancels can be made in the player’s own turn', async () => {
  const [gm, bram] = await showScene(fighting(sit('dice')), 'bram');
  await aimAt(bram, 'Goblin 2');
  await bram.tap('Ask to attack');
  await gm.tap('Cancel the action of Bram Hollis', 'Next turn');
  await aimAt(bram, 'Goblin 3');
  await bram.tap('Roll');
  expect(resultsOf(gm)).toMatchObject([{ attack: { blows: [{ name: 'Goblin 3' }] } }]);
});

test('an attack that still waits for the GM when the player’s turn comes can be rolled', async () => {
  const [gm, bram] = await showScene(fighting(sit('dice')), 'bram');
  await aimAt(bram, 'Goblin 2');
  await bram.tap('Ask to attack');
  await gm.tap('Next turn');
  expect(gm.all('button', 'Let through')).toEqual([]);
  expect(trayOf(bram).text()).not.toContain('Waiting for the GM');
  await bram.tap('Roll');
  expect(resultsOf(gm)).toMatchObject([{ attack: { blows: [{ name: 'Goblin 2' }] } }]);
  expect(gm.queue()).toEqual([]);
});

test('after a take-back, the next turn’s attack is the next fighter’s', async () => {
  const [gm] = await showScene(fighting(sit('dice')).next(3).give('Goblin 1', 'dazed'));
  await aimAt(gm, 'Bram');
  await gm.tap('Roll', /^Take back/, 'Next turn');
  await aimAt(gm, 'Wren');
  expect(trayOf(gm).text()).toMatch(/Spear → Wren Ashdown ?Goblin 2/);
  await gm.tap('Roll');
  expect(resultsOf(gm).at(-1)).toMatchObject({ name: 'Goblin 2', side: { modifiers: [] } });
});

test('a real-dice defence left unanswered is only offered in the next turn', async () => {
  const [gm] = await showScene(fighting(sit('dice'), { realDice: true }).next().give('Goblin 3', 'dazed'));
  await aimAt(gm, 'Goblin 3');
  await gm.tap('Roll');
  expect(gm.in('group', 'Real dice').text()).toMatch(/^Goblin 3: Dodge/);
  await gm.tap('Next turn', 'Next turn');
  expect(gm.in('group', 'Other open actions').text()).toContain('Bram Hollis attacks Goblin 3');
  await aimAt(gm, 'Wren');
  await gm.tap('Roll');
  expect(resultsOf(gm).at(-1)).toMatchObject({ name: 'Goblin 1', side: { modifiers: [] } });
});

test('a reload straight after a group attack finds every attack made, and no other turn spent', async () => {
  const at = fighting(sit('dice'), { recruits: [recruit('bram'), recruit('goblin', 30)] }).next();
  at.send({ type: 'setDamageRule', damageRule: 'none' });
  const [first] = await showScene(at);
  await aimAt(first, 'Bram');
  await first.tap('All 29');
  // The tray is inert for a moment after it turns to the acting fighter, and `tap` would wait for the whole attack.
  await until(() => expect(first.button('Roll').getAttribute('aria-disabled')).toBeNull());
  first.button('Roll').click();
  await until(() => expect(resultsOf(first)).not.toEqual([]));
  const gm = await first.reload();
  expect(new Set(resultsOf(gm).map(({ name }) => name)).size).toBe(30);
  await gm.tap('Next turn');
  expect([turnOn(gm), actedOn(gm)]).toEqual(['Round 2: Bram Hollis’s turn', []]);
});
