import { expect, test } from 'vitest';
import { Address } from '../../../src/store/device/address';
import { showApp } from '../../app/show-app';
import { AWKWARD } from '../../table/sit';

async function newTable() {
  const gm = await showApp();
  await gm.tap('New table');
  await gm.fill('Table name', 'Thursday');
  await gm.tap('Dice game', 'Create table', 'Make a character', 'Blank sheet');
  await gm.fill('Name', AWKWARD);
  await gm.fill('Concept', 'Cartographer');
  return gm;
}

test('a character is duplicated, and deleted with undo', async () => {
  const gm = await newTable();
  await gm.tap('Done', 'Roster', `Duplicate ${AWKWARD}`, `Delete ${AWKWARD} (copy)`);
  expect(gm.dialog().all('button', /^Delete /)).toHaveLength(1);
  await gm.tap('Undo');
  expect(gm.dialog().all('button', /^Delete /)).toHaveLength(2);
});

test('a table is duplicated, renamed, deleted, and restored after a reload', async () => {
  let gm = await newTable();
  await gm.tap(gm.one('link', 'Your tables'), 'Duplicate Thursday', 'Rename Thursday (copy)');
  await gm.fill('Table name', 'Friday');
  await gm.tap('Close', 'Delete Thursday');
  expect(gm.texts('link')).toEqual([expect.stringContaining('Friday')]);
  gm = await gm.reload();
  await gm.tap('Restore Thursday');
  expect(gm.texts('link')).toEqual([expect.stringContaining('Friday'), expect.stringContaining('Thursday')]);
});

test('a table is still there after a look at an invite link', async () => {
  const gm = await newTable();
  const { path } = gm.state(Address);
  await gm.go(`/join/${'r'.repeat(22)}/${'c'.repeat(25)}.${'A'.repeat(43)}`);
  expect(gm.field('Your name')).toBeVisible();
  await gm.go(path);
  expect(gm.field('Concept')).toHaveValue('Cartographer');
});

test('a rank of 300 is refused with its limit, and changes nothing', async () => {
  const gm = await newTable();
  await gm.tap(gm.in('group', 'Fighting').field('Rank'));
  await gm.type('{Control>}a{/Control}300');
  expect(gm.texts('alert')).toEqual(['Rank must be a whole number from 1 to 100.']);
  await gm.tap('Done');
  expect(gm.button(/^Fighting/)).toHaveTextContent('2d6');
});
