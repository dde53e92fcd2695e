import { fireEvent } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { Database } from '../../../src/storage/database/database';
import { openLocalTable } from '../../../src/storage/database/local-table';
import { Notices } from '../../../src/store/device/notices';
import { tablePath } from '../../../src/store/device/route';
import { Joining } from '../../../src/store/link/joining';
import { Sheets } from '../../../src/store/table/sheets';
import { GM } from '../../../src/table/model/seat';
import { loadRulebook } from '../../../src/table/rulebooks/load';
import { seatGuest } from '../../app/guests';
import { settle } from '../../app/settle';
import { showApp } from '../../app/show-app';
import { startApp } from '../../app/start-app';
import { loaded } from '../../seeded';
import { edit, sit } from '../../table/sit';
import { until } from '../../until';

const TOLD = '“Wren Three” was not saved, because it was first changed elsewhere to “Wren Two”.';
const records = () =>
  sit('dice')
    .send(edit('wren', 'name', 'Wren'))
    .send(edit('wren', 'notes', '')).records;

test('of two renames the first stands, and the other field goes over to it when it is left', async () => {
  const first = await showApp({ records: records() });
  const second = await showApp({ browser: first.browser, path: tablePath(first.view().id) });
  for (const tab of [first, second]) await tab.tap('Edit');
  const name = second.field('Name');
  const type = async (field, value) => {
    fireEvent.change(field, { target: { value } });
    await settle();
  };
  fireEvent.focusIn(name);
  await settle();
  await type(first.field('Name'), 'Wren Two');
  for (const value of ['Wren T', 'Wren Th', 'Wren Three']) await type(name, value);
  expect(second.toast().text).toBe(TOLD);
  expect(name).toHaveValue('Wren Three');
  fireEvent.focusOut(name);
  await settle();
  expect(name).toHaveValue('Wren Two');
  await type(name, 'Wren Four');
  expect(first.sheetOf('wren').name).toBe('Wren Four');
});

test('a cut-off player’s note gets a line of its own, and they are told that their rename came too late', async () => {
  const host = await startApp({ records: records() });
  const guest = await seatGuest(host, 'wren');
  const tableId = host.view().id;
  const options = await host.unload();
  await until(() => expect(guest.state(Joining).guest.online).toBe(false));
  const wren = { characterId: 'wren', row: null };
  await guest.get(Sheets).editText(wren, 'notes', '', 'Gold: 25');
  await guest.get(Sheets).editText(wren, 'name', 'Wren', 'Wren Three');

  const database = new Database(host.browser.indexedDB, host.browser.openChannel);
  const local = await openLocalTable(database, loaded(1).random, tableId, loadRulebook);
  for (const intent of [edit('wren', 'name', 'Wren Two'), edit('wren', 'notes', '3 arrows used')])
    await local.connect(GM).send({ id: intent.field, at: 0, intent });
  local.close();
  await database.close();
  const again = await startApp(options);
  await until(() => expect(guest.state(Notices).toast?.text).toBe(TOLD));
  for (const app of [again, guest])
    await until(() =>
      expect(app.sheetOf('wren')).toMatchObject({ name: 'Wren Two', notes: 'Gold: 25\n3 arrows used' }),
    );
  expect(guest.state(Joining).guest.handedBack).toEqual([]);
});
