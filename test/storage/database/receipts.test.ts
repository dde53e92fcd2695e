import { expect, test } from 'vitest';
import { pruneReceipts } from '../../../src/storage/database/receipts';
import { player, sit } from '../../table/sit';
import { openDevice } from '../device';

const DAY = 86_400_000;

test('receipts go once they are a month old and far behind their guest’s latest', async () => {
  const { database, addTables, openTab, readBackup } = openDevice();
  const [id] = await addTables([sit('dice').records]);
  const stored = await database.open();
  const count = (sender) => stored.count('receipts', IDBKeyRange.bound([id, sender], [id, sender, []]));
  const note = (index, at) => ({ id: `c${index}`, at, intent: { type: 'note', text: 'Rain.' } });
  const guests = {};
  for (const [sender, day] of [
    ['away', 1],
    ['busy', 99],
  ]) {
    guests[sender] = (await openTab(id, player('wren'), sender)).connection;
    for (let index = 0; index < 120; index++) await guests[sender].send(note(index, day * DAY + index));
  }
  for (const sender of ['away', 'format1']) await stored.put('receipts', true, [id, sender, 'old']);

  await pruneReceipts(database, id, 100 * DAY);
  expect(await Promise.all(['away', 'busy', 'format1', ''].map(count))).toEqual([100, 120, 1, 64]);
  await guests.away.send(note(119, 100 * DAY));
  await guests.busy.send(note(0, 100 * DAY));
  expect((await readBackup(id)).tables[0].entries).toHaveLength(240);
});
