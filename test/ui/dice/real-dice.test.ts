import { expect, test } from 'vitest';
import { OpenTable } from '../../../src/store/table/open-table';
import { faceCounts } from '../../../src/table/dice/model/tally';
import { seatGuest } from '../../app/guests';
import { showApp } from '../../app/show-app';
import { sit } from '../../table/sit';

const atTable = (options) => showApp({ records: sit('dice').records, ...options });
const asked = (app) => app.in('group', 'Real dice').text();

/** Athletics with Agility is 2d8. */
async function roll(app, ...adjustments) {
  await app.tap(/^Athletics/, 'Agility d8', 'Adjust', 'Real dice', ...adjustments, 'Roll');
  return app;
}

async function enter(app, typed, as = 'Enter faces') {
  await app.fill('Faces, or the value', typed);
  await app.tap(as);
}

test('538 for 3d8 is three faces, and what cannot be is refused in words', async () => {
  const gm = await roll(await atTable(), 'Raise Inherent');
  await enter(gm, '5 38');
  expect(gm.text()).toContain('A d8 cannot show 38.');
  await enter(gm, '99999', 'Enter as value');
  expect(gm.text()).toContain('This pool’s value is at most 1000.');
  await enter(gm, '538');
  expect(asked(gm)).toMatch(/Raise: add 1d8.*So far: 5, 3, 8/);
});

test('a value of 99 for 4d8 gets a question, and one of 8 does not', async () => {
  const gm = await roll(await atTable(), 'Raise Inherent', 'Raise Inherent');
  await enter(gm, '99', 'Enter as value');
  expect(gm.dialog().text()).toMatch(/Really 99 successes\?4d8 gives more than 8 only/);
  await gm.tap('Change it');
  await enter(gm, '8', 'Enter as value');
  expect(gm.said()).toContain('8 successes');
  await gm.tap('Correct the value');
  await enter(gm, '9', 'Enter as value');
  await gm.tap('Yes, 9');
  expect(gm.said()).toContain('9 successes');
});

test('Cancel keeps the chosen modifiers, also after a reload', async () => {
  let gm = await roll(await atTable(), 'Raise Inherent', 'Raise Soft');
  await gm.tap('Face 5', 'Cancel');
  expect(gm.in('region', 'Play').text()).toContain('3d8, soft +1');
  await gm.tap('Roll');
  gm = await gm.reload();
  await gm.tap('Cancel', 'Roll');
  expect(asked(gm)).toContain('Roll 3d8.');
});

test('a face key counts every tap, and the last can be removed', async () => {
  const gm = await roll(await atTable(), 'Raise Inherent');
  await gm.doubleTap('Face 5');
  expect(asked(gm)).toContain('So far: 5, 5');
  await gm.tap('Remove the last face');
  expect(asked(gm)).toMatch(/So far: 5(?!,)/);
});

test.each(['laptop', 'phone'])('on a %s, the face that ended a roll is corrected, and counted once', async (size) => {
  const gm = await roll(await atTable({ size }));
  await gm.tap('Face 5', 'Face 3');
  await gm.pick(2);
  expect(gm.said()).toContain('1 success. Failure.');
  await gm.tap('Correct the last face');
  expect(asked(gm)).toContain('So far: 5');
  await gm.tap('Face 4');
  expect(gm.said()).toContain('2 successes. Success.');
  expect(faceCounts(gm.state(OpenTable).view.tallies.real, 8)).toEqual([0, 0, 0, 1, 1, 0, 0, 0]);
});

test('the last face of an answer is corrected without the test', async () => {
  const gm = await atTable();
  await gm.tap('Opponent');
  await gm.fill('Dice', '２Ｗ６');
  await gm.check(/^Roll real dice for the opponent/);
  await gm.tap('Oppose');
  await roll(gm);
  await gm.tap('Face 5', 'Face 3', 'Face 4', 'Face 5', 'Correct the last face', 'Face 2');
  expect(gm.said()).toContain('1 to 1. Stalemate.');
  expect(faceCounts(gm.state(OpenTable).view.tallies.real, 6)).toEqual([0, 1, 0, 1, 0, 0]);
});

test('the GM reopens a guest’s roll, and the guest gives its last face again', async () => {
  const gm = await atTable();
  const ana = await roll(await seatGuest(gm, 'wren', { open: showApp }));
  await ana.tap('Face 5', 'Face 3');
  expect(ana.all('button', /^Correct the/)).toEqual([]);
  await gm.tap('Correct the last face');
  await ana.tap('Face 4');
  expect(ana.said()).toContain('2 successes');
});

test('dice that the app rolled offer no correction', async () => {
  const gm = await atTable();
  await gm.tap(/^Athletics/, 'Roll');
  expect(gm.all('button', /^Correct the/)).toEqual([]);
});
