import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { onTestFinished, vi } from 'vitest';
import { GM } from '../../src/table/seat';

let commands = 0;
export const command = (intent) => ({ id: `command${++commands}`, at: Date.now(), intent });

/** The storage layer as a newly opened page has it, over an empty database. */
export async function cleanDevice() {
  globalThis.indexedDB = new IDBFactory();
  vi.resetModules();
  const storage = {
    ...(await import('../../src/storage/backup')),
    ...(await import('../../src/storage/database')),
    ...(await import('../../src/storage/file-format')),
    ...(await import('../../src/storage/local-table')),
    ...(await import('../../src/storage/shelf')),
  };
  const troubles = [];
  (await import('../../src/storage/trouble')).onTrouble((trouble) => troubles.push(trouble));

  async function openTab(id, seat = GM, sender) {
    const table = await storage.openLocalTable(id);
    onTestFinished(table.close);
    const connection = table.connect(seat, sender);
    const updates = [];
    connection.subscribe((update) => updates.push(update));
    return { table, connection, updates, send: (intent) => connection.send(command(intent)) };
  }
  return { ...storage, troubles, openTab };
}
