import { type Entry, entryFor } from '../../table/entry';
import { isFiltered, type LogPage, type LogQuery } from '../../table/log-query';
import type { Seat } from '../../table/model/seat';
import type { Database } from './database';
import { parseOrReport } from './stored-records';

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
  const matches = isFiltered(query) ? (await import('../../table/log-search')).matcher(query) : null;
  const between = (low: number, high: number): IDBKeyRange =>
    IDBKeyRange.bound([tableId, low], [tableId, high], false, true);
  const entries: Entry[] = [];
  let before = query.before ?? Infinity;
  while (before > 0 && wanted()) {
    const { store } = (await database.open()).transaction('entries');
    const newest = await store.openKeyCursor(between(0, before), 'prev');
    if (!newest) break;
    const low = Math.floor(newest.key[1]) - (matches ? SEARCH_SPAN : PAGE);
    for (const stored of (await store.getAll(between(low, before))).reverse()) {
      const entry = parseOrReport(database, 'entry', stored);
      const seen = entry && entryFor(entry, seat);
      if (seen && (matches?.(seen) ?? true) && entries.push(seen) === PAGE) return { entries, more: true };
    }
    before = low;
  }
  return { entries, more: false };
}
