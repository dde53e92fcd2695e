import { IDBObjectStore } from 'fake-indexeddb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { importTables } from '../../../src/storage/database/staged-import';
import { sit } from '../../table/sit';
import { openDevice, random } from '../device';

test('an import says that the disk is full when one request fails, as in Safari', async () => {
  const { database } = openDevice();
  const { table, sheets } = sit('dice').records;
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
    if (this.name !== 'sheets') return put.apply(this, given);
    const operation = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    return this.transaction._execRequestAsync({ operation, source: this });
  });
  onTestFinished(() => spy.mockRestore());
  const staged = { table, batches: [{ list: 'sheets', read: async () => sheets }] };
  const fault = await importTables(database, random, [staged], () => {}).catch((error) => database.reportError(error));
  expect(fault).toBe('full');
});
