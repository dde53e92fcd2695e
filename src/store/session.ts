import { type LocalTable, openLocalTable } from '../storage/local-table';
import { random } from '../storage/random';
import { addTables } from '../storage/shelf';
import type { Game } from '../table/fields';
import type { Records } from '../table/records';
import { sampleTable, starterTable } from '../table/sample';
import type { Seat } from '../table/seat';
import { deviceStore } from './device';
import { guarded } from './notices';
import { attach, tableStore } from './table';

export interface Session {
  id: string;
  table: LocalTable;
  seat: Seat | null;
  /** Work to do when the table closes. */
  closing: (() => void)[];
}

/** The table stays open while the GM looks at the list of tables, so that guests are not cut off. */
let session: Session | null = null;
let turns = 0;

export function currentSession(): Session | null {
  return session;
}

export function closeTable(): void {
  turns++;
  for (const close of session?.closing ?? []) close();
  session = null;
  attach(null);
}

/** Resolves to false if the table cannot be opened. With no seat it is open to guests, and shows nothing here. */
export async function openTable(id: string, seat: Seat | null): Promise<boolean> {
  if (session?.id !== id) {
    closeTable();
    const turn = turns;
    const table = await guarded(() => openLocalTable(id));
    if (!table) return false;
    if (turn !== turns) {
      table.close();
      return true;
    }
    session = { id, table, seat: null, closing: [table.close] };
    if (deviceStore.getState().hosted.includes(id)) void import('./hosting').then(({ startHosting }) => startHosting());
  }
  if (seat !== session.seat || !tableStore.getState().connection) attach(seat && session.table.connect(seat));
  session.seat = seat;
  return true;
}

export function onWake(listener: () => void): () => void {
  const woken = (): void => (document.hidden ? undefined : listener());
  document.addEventListener('visibilitychange', woken);
  addEventListener('online', woken);
  return () => {
    document.removeEventListener('visibilitychange', woken);
    removeEventListener('online', woken);
  };
}

onWake(() => void guarded(() => session?.table.catchUp()));

/** Stores whole tables, and gives the id of the first. */
export async function storeTables(tables: () => readonly Records[]): Promise<string | undefined> {
  const ids = await guarded(() => addTables(tables()));
  // Without this, a browser may clear the site's data to make room. Plain http and some builds of WebKit lack it.
  if ('storage' in navigator) void navigator.storage.persist();
  return ids?.[0];
}

export function createSample(game: Game): Promise<string | undefined> {
  return storeTables(() => [sampleTable(game, random)]);
}

export function createTable(game: Game, name: string): Promise<string | undefined> {
  return storeTables(() => [starterTable(game, name, random)]);
}
