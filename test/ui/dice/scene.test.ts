import { expect, test } from 'vitest';
import { tablePath } from '../../../src/store/device/route';
import { showScene } from '../../app/scene';
import { showApp } from '../../app/show-app';
import { roll, sit } from '../../table/sit';
import { until } from '../../until';

const atTable = (at = sit('dice')) => showApp({ records: at.records });

async function withRealDice() {
  const gm = await atTable();
  await gm.tap(/^Athletics/, 'Adjust', 'Real dice', 'Adjust');
  return gm;
}

async function enter(gm, faces, as = 'Enter faces') {
  await gm.fill('Faces, or the value', faces);
  await gm.tap(as);
}

const asked = (gm) => gm.in('group', 'Real dice').text();

test('the odds follow the modifiers', async () => {
  const gm = await atTable();
  await gm.tap(/^Athletics/);
  expect(gm.button(/^Difficulty 1 /)).toHaveTextContent('75%');
  await gm.tap('Adjust', 'Raise Inherent');
  expect(gm.button(/^Difficulty 1 /)).toHaveTextContent('88%');
  expect(gm.one('img', /^Chance of each value\. 0: 13%/)).toBeVisible();
  await gm.fill('Inherent', '98');
  await gm.fill('Soft', '20');
  await until(() => expect(gm.all('button', /^Difficulty 1 /)).toEqual([]));
  expect(gm.one('img', /^Chance of each value/)).toBeVisible();
});

test('a declaration is overruled, rolled with real dice, and narrated', async () => {
  let gm = await withRealDice();
  await gm.tap('Declare');
  await gm.fill('What do you do?', 'I vault the rail');
  await gm.tap('Tell the GM');
  expect(gm.queue()[0]).toContain('Waits for your ruling');
  await gm.tap('Agility d8');
  await gm.pick(2);
  await gm.tap('Roll');
  expect(asked(gm)).toContain('Roll 2d8.');
  await gm.tap('Face 8', 'Face 2');
  expect(asked(gm)).toContain('Raise: add 1d8');
  gm = await gm.reload();
  await gm.tap('Face 1');
  expect(gm.said()).toBe('Wren Ashdown: Athletics, 1 success. Failure.');
  await gm.fill('Yes, but…', 'your boot stays behind');
  await gm.tap('Narrate');
  expect(gm.log()[0]).toMatch(/real dice.*I vault the rail.*Yes, but… your boot stays behind/);
});

test('a call opens several actions; one is granted and one cancelled', async () => {
  const [gm] = await showScene('dice', 'wren', 'bram');
  await gm.tap('Call for a test');
  await gm.select('Skill', 'Notice');
  await gm.tap('Call');
  expect(gm.queue()).toHaveLength(2);
  await gm.tap('Automatic success');
  expect(gm.said()).toContain('Automatic success');
  await gm.tap('Skip', 'Cancel the action of Bram Hollis');
  expect(gm.queue()).toEqual([]);
});

test('an Opening weakens a Defense, and a take-back restores it', async () => {
  const gm = await withRealDice();
  await gm.tap('More', 'Opening', /^Dodge/);
  expect(gm.sheet().text()).toContain('Opening: soft −2');
  await gm.tap('Roll');
  await enter(gm, '8 5 1 4');
  expect(asked(gm)).toContain('pick up and reroll the d8 showing 8 and the d6 showing 4');
  await enter(gm, '2 2');
  expect(gm.said()).toContain('Dodge, 1 success');
  await gm.tap(/^Notice/, 'Roll');
  await enter(gm, '2', 'Enter as value');
  expect(gm.sheet().text()).not.toContain('Opening:');
  await gm.tap('Take back Wren Ashdown’s Notice');
  expect(gm.log()[0]).toContain('Taken back');
  expect(gm.sheet().text()).toContain('Opening:');
});

test('an opposed Excellency test against nameless dice ends in a stalemate', async () => {
  const gm = await withRealDice();
  await gm.tap(/^Notice/, 'Opponent');
  await gm.fill('Dice', '3d6');
  await gm.check(/^Roll real dice for the opponent/);
  await gm.tap('Oppose', 'Adjust', 'Excellency');
  expect(gm.text()).toMatch(/Win \d+% · Stalemate \d+% · Loss \d+%/);
  await gm.tap('Roll');
  await enter(gm, '6 2 1');
  expect(asked(gm)).toContain('Roll 3d6.');
  await enter(gm, '1 6 3');
  expect(gm.said()).toBe('Wren Ashdown: Notice (Excellency) against Opponent, 6 to 6. Stalemate.');
  expect(gm.stage().all('img')).toHaveLength(2);
});

test('an NPC attacks, and the player character answers', async () => {
  const gm = await atTable();
  await gm.choose('Bridge Troll');
  await gm.tap(/^Club/, 'Opponent');
  await gm.select('Opponent', 'Bram Hollis');
  expect(gm.field('Skill')).toHaveValue('dodge');
  await gm.tap('Oppose', 'Roll', /To answer Bridge Troll’s Club/);
  expect(gm.sheet().text()).toContain('Hedge doctor');
  await gm.tap('Roll');
  expect(gm.said()).toMatch(/Club against Bram Hollis, \d+ to \d+\. (Success|Failure|Stalemate)/);
});

test('a secret roll is in the GM’s log, search and face counts', async () => {
  const gm = await atTable();
  await gm.write('At the bridge', 'As a scene heading');
  await gm.tap('More', 'Secret dice');
  await gm.fill('Dice', '7d4');
  await gm.tap('Roll these', 'Search and filter');
  await gm.fill('Search the log', '7d4');
  await until(() => expect(gm.log()).toEqual([expect.stringMatching(/7d4.*secret/)]));
  await gm.fill('Search the log', '');
  await gm.select('Kind of entry', 'Notes and scenes');
  await until(() => expect(gm.log()).toEqual(['At the bridge']));
  await gm.tap('Search and filter', 'Face counts');
  expect(gm.dialog().one('heading', 'd4')).toBeVisible();
});

test('a player who is handed the device sees no secret, through a reload and another address', async () => {
  const at = sit('dice')
    .send(roll('troll', 'club'))
    .send({ type: 'setDifficulty', target: { entryId: 1 }, difficulty: 9 })
    .send({ type: 'narrate', entryId: 1, text: 'your boot stays behind' })
    .send({ type: 'rollDice', actionId: 'own', dice: Array(7).fill(4), secret: true, real: false });
  let gm = await atTable(at);
  await gm.choose('Bram Hollis');
  await gm.tap('More');
  await gm.pickOther(11);
  await gm.tap('Hand over', 'No PIN', 'I am Bram Hollis');
  gm = await gm.reload();
  await gm.go(tablePath(at.table.id, '/gm/troll'));
  expect(gm.sheet().text()).toContain('Bram Hollis');
  expect(gm.log()[0]).toContain('Club');
  expect(gm.body.innerHTML).not.toMatch(/7d4|ifficulty 11|Stony hide|Wants the toll|Back up/);
  await gm.tap(/^Notice/);
  expect(gm.one('list', 'Your chance at each difficulty')).toHaveTextContent('86%');
  await gm.tap('Face counts');
  expect(gm.dialog().texts('heading', /^d\d/)).toEqual(['d12']);
  const journal = await gm.download('Close', 'Menu', 'Export journal', 'Save the journal');
  expect(journal).toContain('your boot stays behind');
  expect(journal).not.toMatch(/7d4|difficulty/);
  await gm.tap('Close', 'Hand back', 'I am the GM');
  expect(gm.queue()[0]).toContain('difficulty 11');
});

test('the rules page gives the rulings', async () => {
  const gm = await atTable();
  await gm.tap('Menu', 'Rules', 'Full rules');
  await until(() => expect(gm.dialog().text()).toContain('d2'));
});
