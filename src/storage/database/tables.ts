import type { Random } from '../../rules/random';
import type { Game } from '../../table/model/game';
import { newId } from '../../table/model/ids';
import { copyName, nameOf } from '../../table/model/names';
import { refuseLocally } from '../../table/model/refusal';
import type { Records } from '../../table/records';
import type { Table } from '../../table/table';
import { type Custody, custodyKey, NEVER_MOVED, readAllCustody } from './custody';
import type { Database } from './database';
import { LIST_NAMES } from './record-lists';
import { parseOrReport, parseStored, putRecords } from './stored-records';
import { ERASED, keysOfTable, type WriteTransaction } from './stores';

export interface TableSummary {
  id: string;
  game: Game;
  name: string;
  binned: boolean;
  revision: number;
  players: string[];
  custody: Custody;
}

export async function listTables(database: Database): Promise<TableSummary[]> {
  const stored = await database.use((opened) => opened.getAll('tables'));
  const custodies = await readAllCustody(database);
  return stored
    .flatMap((each) => parseOrReport(database, 'table', each) ?? [])
    .map(({ id, game, name, binned, revision, roster }) => ({
      id,
      game,
      name,
      binned,
      revision,
      players: roster.filter((member) => !member.npc && !member.binned).map((member) => member.name),
      custody: custodies.get(id) ?? NEVER_MOVED,
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Whether anything is stored under the id, even records that have lost their table. */
export async function isTaken(transaction: WriteTransaction, id: string): Promise<boolean> {
  const traces = await Promise.all([
    transaction.objectStore('tables').getKey(id),
    ...LIST_NAMES.map((list) => transaction.objectStore(list).getKey(keysOfTable(id))),
  ]);
  return traces.some(Boolean);
}

export function copyOfTable(table: Table, random: Random): Table {
  return { ...table, id: newId(random), name: copyName(table.name) };
}

/** Adds small tables at once, all or none, and gives their ids. A table whose id is taken becomes a copy. */
export function addTables(database: Database, random: Random, tables: readonly Records[]): Promise<string[]> {
  return database.write(async (transaction) => {
    const ids: string[] = [];
    for (const records of tables) {
      const table = (await isTaken(transaction, records.table.id)) ? copyOfTable(records.table, random) : records.table;
      await putRecords(transaction, { ...records, table });
      ids.push(table.id);
    }
    return ids;
  });
}

export function seatingKey(tableId: string): string {
  return `seating:${tableId}`;
}

/**
 * Erases a table that is in the bin, or one that is still at `revision`.
 * It writes nothing and only deletes, so it works on a full device.
 */
export async function eraseTable(database: Database, id: string, revision?: number): Promise<void> {
  await database.write(async (transaction) => {
    const stored = await transaction.objectStore('tables').get(id);
    if (stored === undefined) return;
    const table = parseStored('table', stored) ?? refuseLocally('That table cannot be read, so it was not erased.');
    if (!table.binned && table.revision !== revision)
      refuseLocally(
        `${nameOf(table)} ${revision === undefined ? 'is not in the bin' : 'has just changed'}, so it was not erased.`,
      );
    await Promise.all([
      transaction.objectStore('tables').delete(id),
      ...[seatingKey(id), custodyKey(id)].map((key) => transaction.objectStore('device').delete(key)),
      ...([...LIST_NAMES, 'receipts'] as const).map((store) => transaction.objectStore(store).delete(keysOfTable(id))),
    ]);
  }, true);
  database.post(id, ERASED);
}
