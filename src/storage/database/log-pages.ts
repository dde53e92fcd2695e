import type { IDBPDatabase } from 'idb';
import { type Entry, entryFor } from '../../table/entry';
import { matcher } from '../../table/journal/log-search';
import { isFiltered, type LogPage, type LogQuery } from '../../table/log-query';
import type { Seat } from '../../table/model/seat';
import type { Database } from './database';
import { parseOrReport } from './stored-records';
import type { DatabaseStores } from './stores';

const PAGE = 30;
/** How many ids a search reads at a time: few enough that typing gets a turn between reads. */
const SEARCH_SPAN = 250;

/** Reads backwards from the query's place until a page is full, the log ends or `wanted` says to stop. */
export async function readLogPage(
  database: Database,
  tableId: string,
  seat: Seat,
  query: LogQuery,
  wanted: () => boolean,
): Promise<LogPage> {
  const matches = isFiltered(query) ? matcher(query) : null;
  const between = (low: number, high: number): IDBKeyRange =>
    IDBKeyRange.bound([tableId, low], [tableId, high], false, true);
  const entries: Entry[] = [];
  let before = query.before ?? Infinity;
  const readSpan = async (opened: IDBPDatabase<DatabaseStores>): Promise<{ low: number; found: unknown[] }> => {
    const { store } = opened.transaction('entries');
    const newest = await store.openKeyCursor(between(0, before), 'prev');
    if (!newest) return { low: 0, found: [] };
    const low = Math.floor(newest.key[1]) - (matches ? SEARCH_SPAN : PAGE);
    return { low, found: await store.getAll(between(low, before)) };
  };
  while (before > 0 && wanted()) {
    const { low, found } = await database.use(readSpan);
    for (const stored of found.reverse()) {
      const entry = parseOrReport(database, 'entry', stored);
      const seen = entry && entryFor(entry, seat);
      if (seen && (matches?.(seen) ?? true) && entries.push(seen) === PAGE) return { entries, more: true };
    }
    before = low;
  }
  return { entries, more: false };
}
