import * as v from 'valibot';
import type { Random } from '../../rules/random';
import { skillNames, skillSources } from '../../table/characters/skills-in-use';
import type { Rulebook } from '../../table/commands/rulebook';
import type { Authority, Connection } from '../../table/connection';
import { entriesFor } from '../../table/entry';
import { isFiltered } from '../../table/log-query';
import { attachmentIds } from '../../table/model/attachment';
import type { Game } from '../../table/model/game';
import { controls, type Seat, seatAt } from '../../table/model/seat';
import { type Records, RecordsSchema } from '../../table/records';
import { sheetFor } from '../../table/sheet';
import type { Table } from '../../table/table';
import { viewFor } from '../../table/view';
import { changeAnnouncer } from './announcer';
import { commitCommand } from './commit';
import type { Database } from './database';
import { readLogPage } from './log-pages';
import { copyOpenTable, type OpenTableCopy } from './open-table-copy';
import { parseOrReport, parseStored } from './stored-records';
import { ERASED, REPLACED } from './stores';

export interface LocalTable extends Authority {
  copy: OpenTableCopy;
  /** Reads the table again, in case another tab changed it while this one was asleep. */
  refresh: () => Promise<void>;
  close: () => void;
}

async function readTable(database: Database, id: string): Promise<Table | null> {
  const stored = await database.use((opened) => opened.get('tables', id));
  return stored === undefined ? null : parseOrReport(database, 'table', stored);
}

export async function openLocalTable(
  database: Database,
  random: Random,
  id: string,
  rulebookOf: (game: Game) => Promise<Rulebook>,
  onEnded?: (how: typeof ERASED | typeof REPLACED) => void,
): Promise<LocalTable | null> {
  const first = await readTable(database, id);
  if (!first) return null;
  let table = first;
  let open = true;

  const loading = rulebookOf(first.game);
  const copy = copyOpenTable(database, first);
  const { follow, announce } = changeAnnouncer();
  const otherTabs = database.channel(id);

  function publish(change: Records, whole: boolean, sender?: string): void {
    copy.keep(change);
    if (change.table.revision <= table.revision) return;
    const fresh = !whole || change.table.revision !== table.revision + 1;
    table = change.table;
    announce(change, fresh, sender);
  }

  otherTabs.onmessage = ({ data }): void => {
    if (data === ERASED || data === REPLACED) return onEnded?.(data === ERASED ? ERASED : REPLACED);
    const change = v.safeParse(RecordsSchema, data);
    if (change.success) publish(change.output, true);
    else database.report('unreadable');
  };

  function connect(seat: Seat, sender?: string): Connection {
    let searches = 0;
    return {
      async send(command) {
        const rulebook = await loading;
        const result = await commitCommand(database, random, { tableId: id, rulebook, seat, command, sender });
        if ('refusal' in result) return result.refusal;
        if ('repeated' in result) publish({ table: result.repeated, sheets: [], entries: [] }, false);
        else {
          publish(result, true, sender);
          if (open) otherTabs.postMessage(result);
        }
        return null;
      },
      subscribe(listener) {
        const forward = ({ table: then, sheets, entries }: Records, fresh: boolean): unknown =>
          listener({
            // Made only when read: of the updates that a guest is sent together, only the last needs its view.
            get view() {
              return viewFor(then, seat);
            },
            sheets: sheets.flatMap((sheet) => sheetFor(sheet, seatAt(then, seat)) ?? []),
            entries: entriesFor(entries, seat),
            fresh,
          });
        const stop = follow(forward, sender);
        forward({ table, sheets: [], entries: [] }, true);
        return stop;
      },
      async readSheet(characterId) {
        if (!controls(seatAt(table, seat), characterId)) return null;
        const stored = await database.use((opened) => opened.get('sheets', [id, characterId]));
        const sheet = parseOrReport(database, 'sheet', stored);
        return sheet && sheetFor(sheet, seat);
      },
      async readAttachment(wanted) {
        if (!attachmentIds(viewFor(table, seat)).has(wanted)) return null;
        const stored = await database.use((opened) => opened.get('attachments', [id, wanted]));
        // An edit may have replaced it since.
        return stored === undefined ? null : parseOrReport(database, 'attachment', stored);
      },
      async readSkills() {
        const sources = skillSources(table, seat);
        const stored = await database.use((opened) => {
          const { store } = opened.transaction('sheets');
          return Promise.all(sources.map((characterId) => store.get([id, characterId])));
        });
        return skillNames(stored.flatMap((sheet) => parseStored('sheet', sheet) ?? []));
      },
      readLog(query) {
        if (!isFiltered(query)) return readLogPage(database, id, seat, query, () => true);
        // A new search ends the one before it, which nobody is waiting for.
        const search = ++searches;
        return readLogPage(database, id, seat, query, () => search === searches);
      },
    };
  }

  return {
    connect,
    copy,
    async refresh() {
      const stored = await readTable(database, id);
      if (stored) publish({ table: stored, sheets: [], entries: [] }, false);
    },
    close() {
      open = false;
      otherTabs.close();
    },
  };
}
