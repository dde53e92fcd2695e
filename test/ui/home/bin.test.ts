import { expect, test } from 'vitest';
import { Device } from '../../../src/store/device/device';
import { Session } from '../../../src/store/table/session';
import { inviteOf } from '../../app/guests';
import { showApp } from '../../app/show-app';
import { faultyStorage } from '../../storage/faulty';
import { sit } from '../../table/sit';
import { until } from '../../until';

/** A table open in one tab, and the list of tables in another. */
async function twoTabs() {
  const playing = await showApp({ records: sit('dice').records });
  return { playing, list: await showApp({ browser: playing.browser, path: '/' }), id: playing.view().id };
}

test('a table deleted in one tab says so in the other, and the list follows its restore', async () => {
  const { playing, list } = await twoTabs();
  await list.tap(/^Delete /);
  await until(() => expect(playing.text()).toContain('This table is in the bin.'));
  await playing.tap('Restore');
  await until(() => expect(list.all('button', /^Erase /)).toEqual([]));
  await until(() => expect(playing.text()).not.toContain('in the bin'));
});

test('Erase for good spares a table that another tab has restored meanwhile', async () => {
  const { playing, list } = await twoTabs();
  await list.tap(/^Delete /, /^Erase /);
  await playing.tap('Restore');
  await list.tap(...list.all('button', 'Erase for good'));
  expect(await list.stored()).toMatchObject([{ table: { binned: false } }]);
});

test('a table erased in one tab closes in the other', async () => {
  const { playing, list, id } = await twoTabs();
  await list.tap(/^Delete /, /^Erase /, 'Erase for good');
  await until(() => expect(playing.state(Session)).toMatchObject({ open: null, missingId: id }));
  expect(await list.stored()).toEqual([]);
});

test('a full device offers to back a table up and erase it outright', async () => {
  const { list } = await twoTabs();
  faultyStorage().full = true;
  await list.tap(/^Delete /);
  expect(await list.download('Back up first')).toContain('Wren Ashdown');
  await list.tap('Erase for good');
  expect(await list.stored()).toEqual([]);
});

test('that offer lapses if the table is played meanwhile', async () => {
  const { playing, list } = await twoTabs();
  const storage = faultyStorage();
  storage.full = true;
  await list.tap(/^Delete /);
  storage.mend();
  await playing.write('Rain.');
  await list.tap('Erase for good');
  expect(list.toast().text).toContain('has just changed');
  expect(await list.stored()).toHaveLength(1);
});

test('an erased table is no longer one that this device shares', async () => {
  const gm = await showApp({ records: sit('dice').records });
  await inviteOf(gm);
  const list = await showApp({ browser: gm.browser, path: '/' });
  expect(list.state(Device).hosted).toEqual([gm.view().id]);
  await list.tap(/^Delete /, /^Erase /, 'Erase for good');
  expect(list.state(Device).hosted).toEqual([]);
});
