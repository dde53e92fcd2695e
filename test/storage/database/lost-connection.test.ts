import { expect, test } from 'vitest';
import { WHOLE_LOG } from '../../../src/table/log-query';
import { sit } from '../../table/sit';
import { openDevice } from '../device';
import { faultyStorage } from '../faulty';

async function openSample() {
  const storage = faultyStorage();
  const device = openDevice();
  const [id] = await device.addTables([sit('dice').records]);
  return { ...device, storage, id, gm: await device.openTab(id) };
}

test.each(['now', 'writing', 'saved'])(
  'a change is saved once, with no fault, over a connection lost %s',
  async (when) => {
    const { storage, gm, faults } = await openSample();
    storage.lose(when);
    expect(await gm.send({ type: 'note', text: 'Rain.' })).toBeNull();
    expect(gm.updates.at(-1).entries).toMatchObject([{ text: 'Rain.' }]);
    expect((await gm.connection.readLog(WHOLE_LOG)).entries).toMatchObject([{ text: 'Rain.' }]);
    expect(faults).toEqual([]);
  },
);

test('every read carries on over a lost connection', async () => {
  const { storage, gm, id, listTables, readBackup } = await openSample();
  for (const read of [
    listTables,
    () => readBackup(id),
    () => gm.connection.readSheet('wren'),
    () => gm.connection.readLog(WHOLE_LOG),
    gm.table.refresh,
  ]) {
    const before = await read();
    storage.lose('now');
    expect(await read()).toEqual(before);
  }
});
