import { IDBObjectStore } from 'fake-indexeddb';
import { expect, test, vi } from 'vitest';
import { WHOLE_LOG } from '../../../src/table/log-query';
import { FORMAT } from '../../../src/table/model/format';
import { GM } from '../../../src/table/model/seat';
import { edit, player, roll, sit } from '../../table/sit';
import { until } from '../../until';
import { command, openDevice } from '../device';
import { refusalText } from '../../../src/table/model/refusal';

async function stored(records = sit('dice').records) {
  const device = openDevice();
  const [id] = await device.addTables([records]);
  return { ...device, id, db: await device.database.open(), gm: await device.openTab(id) };
}

test('a result is stored before anyone is told of it', async () => {
  const { db, id, gm } = await stored();
  const reads = [];
  gm.connection.subscribe(({ entries }) => reads.push(...entries.map((entry) => db.get('entries', [id, entry.id]))));
  await gm.send(roll('wren', 'notice'));
  expect(await Promise.all(reads)).toEqual([expect.objectContaining({ kind: 'roll' })]);
});

test('edits and rolls made at once in two tabs are all kept, and both tabs hear of them', async () => {
  const { id, gm, openTab, readBackup } = await stored();
  const other = await openTab(id);
  await Promise.all([
    gm.send(edit('wren', 'concept', 'Ferry pilot')),
    other.send(edit('wren', 'notes', 'Seasick')),
    gm.send(roll('wren', 'notice')),
    other.send(roll('bram', 'notice')),
  ]);
  const [{ sheets, entries }] = (await readBackup(id)).tables;
  expect(sheets[0]).toMatchObject({ concept: 'Ferry pilot', notes: 'Seasick' });
  expect(entries.map(({ characterId }) => characterId).sort()).toEqual(['bram', 'wren']);
  await until(() => expect(gm.updates.at(-1).view).toEqual(other.updates.at(-1).view));
});

test('a guest’s command is applied once, however many tabs get it', async () => {
  const { id, openTab, db } = await stored();
  const tabs = [await openTab(id, player('wren'), 'guest'), await openTab(id, player('wren'), 'guest')];
  const once = command(roll('wren', 'notice'));
  expect(await Promise.all([...tabs, ...tabs].map(({ connection }) => connection.send(once)))).toEqual(
    Array(4).fill(null),
  );
  expect(await db.count('entries')).toBe(1);
});

test('a full disk refuses the command, says so, and writes no part of it', async () => {
  const { id, gm, readBackup, faults } = await stored();
  const before = await readBackup(id);
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === 'tables') throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, args);
  });
  expect(refusalText(await gm.send(roll('wren', 'notice')))).toMatch(/out of storage space/);
  spy.mockRestore();
  expect(faults).toEqual(['full']);
  expect(gm.updates).toHaveLength(1);
  expect(await readBackup(id)).toEqual(before);
});

test('an unreadable sheet blocks nothing else, is never written over, and goes in the backup', async () => {
  const { id, db, gm, readBackup, faults } = await stored();
  const damaged = { id: 'wren', name: 'Wren', skills: 'lost' };
  await db.put('sheets', damaged, [id, 'wren']);
  expect(refusalText(await gm.send(edit('wren', 'name', 'New')))).toMatch(/cannot be read/);
  expect(await gm.send(roll('bram', 'notice'))).toBeNull();
  expect(faults).toContain('unreadable');
  expect(await db.get('sheets', [id, 'wren'])).toEqual(damaged);
  const backup = await readBackup(id);
  expect(backup.unreadable).toEqual([damaged]);
  expect(backup.tables[0].entries).toHaveLength(1);
});

test('a table from a newer version is reported and left alone, beside tables that still open', async () => {
  const { id, db, listTables, openLocalTable, readBackup, faults } = await stored();
  const newer = { format: FORMAT + 1, id: 'future', shape: 'unknown' };
  await db.put('tables', newer, 'future');
  expect(await openLocalTable('future')).toBeNull();
  expect((await listTables()).map((table) => table.id)).toEqual([id]);
  expect(new Set(faults)).toEqual(new Set(['newer']));
  expect((await readBackup(null)).unreadable).toEqual([{ table: newer, sheets: [], entries: [], attachments: [] }]);
});

test('the log is read a page at a time, past an unreadable entry and without a player’s secrets', async () => {
  const at = sit('dice');
  for (let count = 0; count < 100; count++)
    at.send(roll('wren', 'notice')).send(roll('troll', 'club', {}, { secret: true }));
  const { id, db, gm } = await stored(at.records);
  await db.put('entries', 'damaged', [id, 50]);
  const readAll = async (seat, query) => {
    const entries = [];
    for (let page = { more: true }; page.more; entries.push(...page.entries)) {
      page = await gm.table.connect(seat).readLog({ ...WHOLE_LOG, ...query, before: entries.at(-1)?.id ?? null });
      expect(page.entries.length).toBeLessThanOrEqual(30);
    }
    return entries.reverse();
  };
  expect(await readAll(GM)).toEqual(at.log().filter((entry) => entry.id !== 50));
  expect(await readAll(player('bram'))).toHaveLength(99);
  expect(await readAll(GM, { text: 'CLUB troll' })).toHaveLength(100);
  expect(await readAll(player('bram'), { text: 'club' })).toEqual([]);
});

test('a table that is imported twice becomes a copy', async () => {
  const { records } = sit('cards');
  const { addTables, listTables } = await stored(records);
  await addTables([records]);
  expect((await listTables()).map(({ name }) => name)).toEqual(['The Drowned Light', 'The Drowned Light (copy)']);
});
