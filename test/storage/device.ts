import { IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { wrap } from 'idb';
import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { Database } from '../../src/storage/database/database';
import { openLocalTable } from '../../src/storage/database/local-table';
import { addTables, listTables } from '../../src/storage/database/tables';
import { GM } from '../../src/table/model/seat';
import { loadRulebook } from '../../src/table/rulebooks/load';
import { seeded } from '../seeded';
import { readBackup } from './files/whole';

/** One for all pages, and apart from the fixtures’: two sources with one seed would make the same ids. */
export const random = seeded(1000);
export const command = (intent) => ({ id: randomUUID(), at: Date.now(), intent });

/** A browser's empty storage. Its tabs hear each other, and no other browser's. */
export function cleanBrowser() {
  const id = randomUUID();
  return { indexedDB: new IDBFactory(), openChannel: (name) => new BroadcastChannel(`${id}:${name}`) };
}

/** Fills a browser from a dump of a database, and gives the connection, still open. */
export function loadDump({ indexedDB }, { name, version, stores }) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [store, records] of Object.entries(stores)) {
      const target = request.result.createObjectStore(store);
      for (const [key, value] of records) target.put(value, key);
    }
  };
  return wrap(request);
}

/** The storage layer as a newly opened page has it. */
export function openDevice(browser = cleanBrowser()) {
  const database = new Database(browser.indexedDB, browser.openChannel);

  const faults = [];
  database.onFault((fault) => faults.push(fault));
  onTestFinished(() => database.close());

  async function openTab(id, seat = GM, sender) {
    const table = await openLocalTable(database, random, id, loadRulebook);
    onTestFinished(table.close);
    const connection = table.connect(seat, sender);
    const updates = [];
    connection.subscribe((update) => updates.push(update));
    return { table, connection, updates, send: (intent) => connection.send(command(intent)) };
  }
  return {
    browser,
    database,
    faults,
    openTab,
    addTables: (tables) => addTables(database, random, tables),
    listTables: () => listTables(database),
    openLocalTable: (id) => openLocalTable(database, random, id, loadRulebook),
    readBackup: (id) => readBackup(database, id),
  };
}
