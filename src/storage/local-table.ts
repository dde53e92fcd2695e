import type { Authority, Connection } from '../table/connection';
import { entriesFor } from '../table/entry';
import { isFiltered } from '../table/log-query';
import { type Records, RecordsSchema } from '../table/records';
import type { Refusal } from '../table/refusal';
import { controls, type Seat, seatAt } from '../table/seat';
import { SheetSchema } from '../table/sheet';
import { type Table, TableSchema } from '../table/table';
import { viewFor } from '../table/view';
import { database } from './database';
import { readLogPage } from './log-pages';
import { type Memory, rememberTable } from './memory';
import { readable } from './trouble';

export interface LocalTable extends Authority {
  memory: Memory;
  /** Looks for changes that this tab slept through. */
  catchUp: () => Promise<void>;
  close: () => void;
}

const NOT_LOADED: Refusal = {
  code: 'storage',
  message: 'Part of the app could not be loaded, so that was not saved. Check the connection, then reload.',
};

/** The rules that change a table are not needed to show one, so they load after the first screen. */
let loadingRules: Promise<typeof import('./commit') | null> | null = null;

const GUESTS_FIRST_MS = 10;

type Listener = (change: Records, fresh: boolean) => void;

async function readTable(id: string): Promise<Table | null> {
  const stored = await (await database()).get('tables', id);
  return stored === undefined ? null : readable(TableSchema, stored);
}

export async function openLocalTable(id: string): Promise<LocalTable | null> {
  const first = await readTable(id);
  if (!first) return null;
  let table = first;
  let open = true;
  const memory = rememberTable(first);
  const guests = new Set<Listener>();
  const here = new Set<Listener>();
  const untold: Parameters<Listener>[] = [];
  const otherTabs = new BroadcastChannel(`saga-table:${id}`);

  function tellHere(): void {
    for (const news of untold.splice(0)) for (const listener of here) listener(...news);
  }

  /** A guest's change is drawn here a moment later, so that drawing it does not hold up its way to the guests. */
  function publish(change: Records, whole: boolean, byGuest: boolean = false): void {
    memory.keep(change);
    if (change.table.revision <= table.revision) return tellHere();
    const fresh = !whole || change.table.revision !== table.revision + 1;
    table = change.table;
    for (const listener of guests) listener(change, fresh);
    untold.push([change, fresh]);
    if (byGuest) setTimeout(tellHere, GUESTS_FIRST_MS);
    else tellHere();
  }

  otherTabs.onmessage = ({ data }): void => {
    const change = readable(RecordsSchema, data);
    if (change) publish(change, true);
  };

  function connect(seat: Seat, sender?: string): Connection {
    const reads = (characterId: string): boolean => controls(seatAt(table, seat), characterId);
    const listeners = sender === undefined ? here : guests;
    let searches = 0;
    return {
      async send(command) {
        const rules = await (loadingRules ??= import('./commit').catch(() => (loadingRules = null)));
        if (!rules) return NOT_LOADED;
        const result = await rules.commit(id, seat, command, sender);
        if ('refusal' in result) return result.refusal;
        if ('repeated' in result) publish({ table: result.repeated, sheets: [], entries: [] }, false);
        else {
          publish(result, true, sender !== undefined);
          if (open) otherTabs.postMessage(result);
        }
        return null;
      },
      subscribe(listener) {
        const forward = ({ sheets, entries }: Omit<Records, 'table'>, fresh: boolean): void =>
          listener({
            view: viewFor(table, seat),
            sheets: sheets.filter((sheet) => reads(sheet.id)),
            entries: entriesFor(entries, seat),
            fresh,
          });
        listeners.add(forward);
        forward({ sheets: [], entries: [] }, true);
        return () => listeners.delete(forward);
      },
      async readSheet(characterId) {
        return reads(characterId)
          ? readable(SheetSchema, await (await database()).get('sheets', [id, characterId]))
          : null;
      },
      readLog(query) {
        if (!isFiltered(query)) return readLogPage(id, seat, query, () => true);
        // A new search ends the one before it, which nobody is waiting for.
        const search = ++searches;
        return readLogPage(id, seat, query, () => search === searches);
      },
    };
  }

  return {
    connect,
    memory,
    async catchUp() {
      const stored = await readTable(id);
      if (stored) publish({ table: stored, sheets: [], entries: [] }, false);
    },
    close() {
      open = false;
      otherTabs.close();
    },
  };
}
