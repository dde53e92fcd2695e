import { fireEvent } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { Database } from '../../../src/storage/database/database';
import { openLocalTable } from '../../../src/storage/database/local-table';
import { tablePath } from '../../../src/store/device/route';
import { Joining } from '../../../src/store/link/joining';
import { OpenTable } from '../../../src/store/table/open-table';
import { Sheets } from '../../../src/store/table/sheets';
import { GM } from '../../../src/table/model/seat';
import { patchBetween } from '../../../src/table/model/text-patch';
import { loadRulebook } from '../../../src/table/rulebooks/load';
import { seatGuest } from '../../app/guests';
import { settle } from '../../app/settle';
import { showApp } from '../../app/show-app';
import { startApp } from '../../app/start-app';
import { loaded } from '../../seeded';
import { readBackup } from '../../storage/files/whole';
import { edit, sit } from '../../table/sit';
import { until } from '../../until';

const HEALTH = 'Health (of 10)';
const open = (game = 'dice', options = {}) => showApp({ records: sit(game).records, ...options });
const secondTab = (app) => showApp({ browser: app.browser, path: tablePath(app.view().id) });
const health = (app) => app.sheetOf('wren').counters.find(({ name }) => name === 'Health').value;

test('three taps in each of two tabs take 10 to 4', async () => {
  const first = await open();
  const tabs = [first, await secondTab(first)];
  for (const tab of [...tabs, ...tabs, ...tabs]) tab.button(`Lower ${HEALTH}`).click();
  await settle();
  for (const tab of tabs) expect(tab.field(HEALTH)).toHaveValue('4');
});

test('a signed number changes a counter, and a bare one sets it, between 0 and its maximum', async () => {
  const app = await open();
  for (const [typed, value] of [
    ['-4', 6],
    ['8', 8],
    ['+5', 10],
    ['−30', 0],
    ['15', 10],
    ['', 10],
    ['x', 10],
  ]) {
    await app.fill(HEALTH, typed);
    await app.type('{Enter}');
    expect(health(app)).toBe(value);
  }
  await app.fill(HEALTH, '-1');
  expect(health(app)).toBe(10);
  await app.type('{Tab}');
  expect(health(app)).toBe(9);
});

test('a cut-off player and the GM both change a counter and the notes, and nothing shows twice on the way', async () => {
  const host = await startApp({ records: sit('dice').send(edit('wren', 'notes', 'Owes Bram.')).records });
  const guest = await seatGuest(host, 'wren');
  const wren = { characterId: 'wren', row: null };
  const { id } = guest.sheetOf('wren').counters.find(({ name }) => name === 'Health');
  const options = await host.unload();
  await until(() => expect(guest.state(Joining).guest.online).toBe(false));
  await guest.get(Sheets).count('wren', { counterId: id, how: 'by', amount: -1 });
  for (const key of ' Has a key.') {
    const { notes } = guest.sheetOf('wren');
    await guest.get(Sheets).editText(wren, 'notes', notes, notes + key);
  }
  expect(guest.state(Joining).guest.waitingEdits).toBe(2);

  const shown = new Set();
  const unsubscribe = guest.get(OpenTable).state.subscribe(() => shown.add(health(guest)));
  const database = new Database(host.browser.indexedDB, host.browser.openChannel);
  const [{ table }] = (await readBackup(database, null)).tables;
  const local = await openLocalTable(database, loaded(1).random, table.id, loadRulebook);
  for (const intent of [
    { type: 'count', characterId: 'wren', counterId: id, how: 'by', amount: -3 },
    { type: 'editText', ...wren, field: 'notes', patch: patchBetween('Owes Bram.', 'Cursed. Owes Bram.') },
  ])
    await local.connect(GM).send({ id: intent.type, at: 0, intent });
  local.close();
  await database.close();
  const again = await startApp(options);
  await until(() => expect(guest.state(Joining).guest.waitingEdits).toBe(0));
  unsubscribe();
  for (const app of [again, guest])
    expect([health(app), app.sheetOf('wren').notes]).toEqual([6, 'Cursed. Owes Bram. Has a key.']);
  expect([...shown].filter((value) => value !== 9)).toEqual([6]);
});

test('text typed in two tabs is all kept, also after a refused paste', async () => {
  const first = await open();
  const second = await secondTab(first);
  for (const tab of [first, second]) await tab.tap('Scene', 'Edit the page');
  await first.fill('Text', 'x'.repeat(100_001));
  expect(first.toast().text).toMatch(/at most 100,000/);
  await first.fill('Text', 'Base');
  for (const [tab, value] of [
    [first, 'Base o'],
    [second, 'A Base'],
    [first, 'Base ok'],
  ])
    fireEvent.change(tab.field('Text'), { target: { value } });
  await settle();
  const [{ attachments }] = await second.stored();
  expect(attachments.filter(({ kind }) => kind === 'text').map(({ data }) => data)).toEqual(['A Base ok']);
});
