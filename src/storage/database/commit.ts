import { unwrap } from 'idb';
import type { Random } from '../../rules/random';
import { apply, readsOf } from '../../table/apply';
import type { Rulebook } from '../../table/commands/rulebook';
import type { Command } from '../../table/intent';
import { attachmentIds } from '../../table/model/attachment';
import type { Refusal } from '../../table/model/refusal';
import type { Seat } from '../../table/model/seat';
import type { StorageFault } from '../../table/model/storage-faults';
import type { Records } from '../../table/records';
import type { Table } from '../../table/table';
import { custodyIn } from './custody';
import type { Database } from './database';
import { ringKey } from './receipts';
import { parseOrReport, putRecords, type RecordOfKind } from './stored-records';

interface Submission {
  tableId: string;
  rulebook: Rulebook;
  seat: Seat;
  command: Command;
  sender: string | undefined;
}

type Committed = Records | { repeated: Table } | { refusal: Refusal };

const failed = (fault: StorageFault): Committed => ({ refusal: { kind: 'storage', fault } });

/** Reads, applies and writes in one transaction, so that tabs take turns. A repeated command changes nothing. */
export function commitCommand(
  database: Database,
  random: Random,
  { tableId, rulebook, seat, command, sender }: Submission,
): Promise<Committed> {
  const readable = <K extends keyof RecordOfKind>(kind: K, found: unknown[]): RecordOfKind[K][] =>
    found.flatMap((stored) => (stored === undefined ? [] : (parseOrReport(database, kind, stored) ?? [])));

  let decided: Records | undefined;
  let tries = 0;

  return database
    .write(async (transaction): Promise<Committed> => {
      const receipts = transaction.objectStore('receipts');
      // The connection was lost while an earlier try was committing, and that try was saved.
      if (decided && (await receipts.get(ringKey(decided.table))) === command.id) return decided;
      const [stored, { state }, receipt] = await Promise.all([
        transaction.objectStore('tables').get(tableId),
        custodyIn(transaction, tableId),
        sender !== undefined && receipts.get([tableId, sender, command.id]),
      ]);
      // A dead connection can report a table as missing, so this error makes `write` look again on a new one.
      if (stored === undefined && tries++ === 0) throw new DOMException('No table', 'UnknownError');
      if (stored === undefined) return failed(database.report('dropped'));
      const table = parseOrReport(database, 'table', stored);
      if (!table) return failed('unreadable');
      if (receipt) return { repeated: table };
      if (state === 'leaving') return { refusal: { kind: 'tableLeaving' } };
      // A read-only copy can still be thrown away.
      if (state !== 'here' && command.intent.type !== 'binTable') return { refusal: { kind: 'tableMoved' } };

      const { sheetIds, entryIds, attachmentIds: textIds } = readsOf(rulebook, table, command.intent, seat);
      const [sheets, entries, texts] = await Promise.all([
        Promise.all(sheetIds.map((id) => transaction.objectStore('sheets').get([tableId, id]))),
        Promise.all(entryIds.map((id) => transaction.objectStore('entries').get([tableId, id]))),
        Promise.all(textIds.map((id) => transaction.objectStore('attachments').get([tableId, id]))),
      ]);
      const before = {
        table,
        sheets: readable('sheet', sheets),
        entries: readable('entry', entries),
        attachments: readable('attachment', texts),
      };
      const after = apply(rulebook, before, seat, command, random);
      if ('refusal' in after) return after;
      const staying = new Set(after.table.roster.map(({ id }) => id));
      // Raw requests succeed or fail with the transaction, so they need no promise each.
      const raw = unwrap(transaction);
      for (const { id } of table.roster) if (!staying.has(id)) raw.objectStore('sheets').delete([tableId, id]);
      const used = attachmentIds(after.table);
      for (const id of attachmentIds(table)) if (!used.has(id)) raw.objectStore('attachments').delete([tableId, id]);
      raw.objectStore('receipts').put(command.id, ringKey(after.table));
      if (sender !== undefined) raw.objectStore('receipts').put(command.at, [tableId, sender, command.id]);
      await putRecords(transaction, after);
      return (decided = after);
    }, true)
    .catch((error: unknown) => failed(database.reportError(error)));
}
