import { expect, test } from 'vitest';
import { showScene, trayOf } from '../../app/scene';

const order = (app) => app.view().fight.fighters.map(({ name }) => name);

test('the GM calls a contest, a player who lacks the skill rolls one die, and it is taken back', async () => {
  const [gm, bram] = await showScene('dice', 'bram');
  await gm.tap('More', 'Contest');
  await gm.fill('Bridge Troll', '1');
  await gm.select('Skill', 'Athletics');
  gm.throwing(1, 1, 2);
  await gm.tap('Call');
  expect(gm.stage().text()).toContain('Waiting for Bram Hollis');
  expect(trayOf(bram).text()).toMatch(/Roll Athletics in the contest.*Might · 1d10/);
  gm.throwing(7);
  await bram.tap('Roll');
  expect(bram.said()).toBe(
    'Contest: Athletics, Bram Hollis wins (Bram Hollis: 1, Wren Ashdown: 0, An opponent: 0). Decided.',
  );
  expect(
    gm
      .stage()
      .texts('listitem')
      .map((text) => text.match(/[A-Z]\w+/)[0]),
  ).toEqual(['Bram', 'Wren', 'Bridge']);
  await gm.tap('Take back the contest');
  expect(bram.stage().text()).toContain('Taken back');
});

test('the GM’s real dice are asked for one contestant after another', async () => {
  const [gm] = await showScene('dice');
  await gm.tap('More', 'Contest');
  await gm.check(/^Real dice/);
  await gm.tap('Call', 'Face 1', 'Face 2', 'Face 4');
  expect(trayOf(gm).text()).toContain('Bram Hollis: Notice');
  await gm.tap('Face 5', 'Face 6');
  expect(gm.said()).toContain('Bram Hollis wins');
});

test('a fight begins with a roll for order, and the Order dialog rolls it again', async () => {
  const [gm] = await showScene('dice');
  await gm.tap('Start a fight');
  await gm.fill('Goblin', '0');
  await gm.check('Roll for order');
  gm.throwing(1, 1, 1, 8, 1, 3);
  await gm.tap('Begin');
  expect(order(gm)).toEqual(['Bram Hollis', 'Bridge Troll', 'Wren Ashdown']);
  expect(gm.sheet().text()).toContain('Bram Hollis');
  await gm.tap('Next turn', 'Order');
  await gm.select('Skill', 'Stealth');
  gm.throwing(2, 1, 8, 8);
  await gm.tap('Roll for order');
  expect(order(gm)).toEqual(['Wren Ashdown', 'Bram Hollis', 'Bridge Troll']);
  // The troll had done nothing in its turn, which goes to the new leader.
  expect(gm.sheet().text()).toContain('Wren Ashdown');
});
