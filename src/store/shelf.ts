import { create } from 'zustand';
// Loads the rules that change a table along with this file, ahead of the first change.
import '../storage/commit';
import { readBackup } from '../storage/backup';
import { openLocalTable } from '../storage/local-table';
import { eraseTable, listTables, type TableSummary } from '../storage/shelf';
import type { Intent } from '../table/command';
import { nameOf } from '../table/fields';
import { Refused } from '../table/refusal';
import { GM } from '../table/seat';
import { setDevice } from './device';
import { guarded, tell } from './notices';
import { closeTable, currentSession, storeTables } from './session';
import { freshId } from './table';

export type { TableSummary };

/** The tables on this device; null until they have been read. */
export const useShelf = create<{ tables: TableSummary[] | null }>(() => ({ tables: null }));

export async function loadShelf(): Promise<void> {
  useShelf.setState({ tables: (await guarded(listTables)) ?? [] });
}

/** Sends one command to a table that need not be the open one. */
export async function sendTo(tableId: string, intent: Intent): Promise<boolean> {
  const sent = await guarded(async () => {
    const table = await openLocalTable(tableId);
    const refusal = await table?.connect(GM).send({ id: freshId(), at: Date.now(), intent });
    table?.close();
    if (refusal) throw new Refused(refusal);
    return table !== null;
  });
  await loadShelf();
  return sent ?? false;
}

export function restoreTable(id: string): Promise<boolean> {
  return sendTo(id, { type: 'binTable', binned: false });
}

export async function binTable(table: TableSummary): Promise<void> {
  if (currentSession()?.id === table.id) closeTable();
  setDevice({ lastPath: null });
  if (await sendTo(table.id, { type: 'binTable', binned: true }))
    tell(`${nameOf(table)} is in the bin.`, () => restoreTable(table.id));
}

export async function duplicateTable(id: string): Promise<void> {
  const backup = await guarded(() => readBackup(id));
  if (backup) await storeTables(() => backup.tables);
  await loadShelf();
}

export async function eraseForGood(id: string): Promise<void> {
  await guarded(() => eraseTable(id));
  await loadShelf();
}
