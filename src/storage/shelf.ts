import { copyName, type Game, newId } from '../table/fields';
import type { Records } from '../table/records';
import { TableSchema } from '../table/table';
import { database, putRecords, within, write } from './database';
import { random } from './random';
import { readable } from './trouble';

export interface TableSummary {
  id: string;
  game: Game;
  name: string;
  binned: boolean;
  players: string[];
}

export async function listTables(): Promise<TableSummary[]> {
  const stored = await (await database()).getAll('tables');
  return stored
    .flatMap((each) => readable(TableSchema, each) ?? [])
    .map(({ id, game, name, binned, roster }) => ({
      id,
      game,
      name,
      binned,
      players: roster.filter((member) => !member.npc && !member.binned).map((member) => member.name),
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Adds whole tables, all or none, and gives their ids. One whose id is taken becomes a copy. */
export function addTables(tables: readonly Records[]): Promise<string[]> {
  return write(async (transaction) => {
    const ids: string[] = [];
    for (const records of tables) {
      const { id, name } = records.table;
      const traces = await Promise.all([
        transaction.objectStore('tables').getKey(id),
        transaction.objectStore('sheets').getKey(within(id)),
        transaction.objectStore('entries').getKey(within(id)),
      ]);
      const table = traces.some(Boolean)
        ? { ...records.table, id: newId(random), name: copyName(name) }
        : records.table;
      await putRecords(transaction, { ...records, table });
      ids.push(table.id);
    }
    return ids;
  });
}

export function seatingKey(tableId: string): string {
  return `seating:${tableId}`;
}

export async function eraseTable(id: string): Promise<void> {
  await write((transaction) =>
    Promise.all([
      transaction.objectStore('tables').delete(id),
      transaction.objectStore('device').delete(seatingKey(id)),
      ...(['sheets', 'entries', 'receipts'] as const).map((store) => transaction.objectStore(store).delete(within(id))),
    ]),
  );
}
