import type { Random } from '../../rules/random';
import type { Game } from '../../table/model/game';
import { newId } from '../../table/model/ids';
import { copyName } from '../../table/model/names';
import type { Records } from '../../table/records';
import type { Database } from './database';
import { parseOrReport, putRecords } from './stored-records';
import { keysOfTable } from './stores';

export interface TableSummary {
  id: string;
  game: Game;
  name: string;
  binned: boolean;
  players: string[];
}

export async function listTables(database: Database): Promise<TableSummary[]> {
  const stored = await (await database.open()).getAll('tables');
  return stored
    .flatMap((each) => parseOrReport(database, 'table', each) ?? [])
    .map(({ id, game, name, binned, roster }) => ({
      id,
      game,
      name,
      binned,
      players: roster.filter((member) => !member.npc && !member.binned).map((member) => member.name),
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Whether anything is stored under the id, even records that have lost their table. */
export async function isTaken(transaction: WriteTransaction, id: string): Promise<boolean> {
const traces = await Promise.all([transaction.objectStore('tables').getKey(id), ...LIST_NAMES.map((list) => transaction.objectStore(list).getKey(keysOfTable(id)))]);
return traces.some(Boolean);
}

export function copyOfTable(table: Table, random: Random): Table {
return { ...table, id: newId(random), name: copyName(table.name) };
}

/** Adds small tables at once, all or none, and gives their ids. One whose id is taken becomes a copy. */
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

export async function eraseTable(database: Database, id: string): Promise<void> {
  await database.write((transaction) =>
    Promise.all([
      transaction.objectStore('tables').delete(id),
      transaction.objectStore('device').delete(seatingKey(id)),
      ...(['sheets', 'entries', 'receipts'] as const).map((store) =>
        transaction.objectStore(store).delete(keysOfTable(id)),
      ),
    ]),
  );
}
