import { apply } from '../table/apply';
import type { Command } from '../table/command';
import { EntrySchema } from '../table/entry';
import { needsOf } from '../table/needs';
import type { Records } from '../table/records';
import type { Refusal } from '../table/refusal';
import type { Seat } from '../table/seat';
import { SheetSchema } from '../table/sheet';
import { type Table, TableSchema } from '../table/table';
import { putRecords, write } from './database';
import { random } from './random';
import { readable, report, reportError, type Trouble, TROUBLES } from './trouble';

type Committed = Records | { repeated: Table } | { refusal: Refusal };

const failed = (trouble: Trouble): Committed => ({ refusal: { code: 'storage', message: TROUBLES[trouble] } });

/** Reads, applies and writes in one transaction, so that tabs take turns. A repeated command changes nothing. */
export function commit(tableId: string, seat: Seat, command: Command, sender?: string): Promise<Committed> {
  return write(async (transaction): Promise<Committed> => {
    const receipts = transaction.objectStore('receipts');
    const [stored, receipt] = await Promise.all([
      transaction.objectStore('tables').get(tableId),
      sender !== undefined && receipts.get([tableId, sender, command.id]),
    ]);
    if (stored === undefined) return failed(report('dropped'));
    const table = readable(TableSchema, stored);
    if (!table) return failed('unreadable');
    if (receipt) return { repeated: table };

    const { sheetIds, entryIds } = needsOf(table, command.intent);
    const [sheets, entries] = await Promise.all([
      Promise.all(sheetIds.map((id) => transaction.objectStore('sheets').get([tableId, id]))),
      Promise.all(entryIds.map((id) => transaction.objectStore('entries').get([tableId, id]))),
    ]);
    const before = {
      table,
      sheets: sheets.flatMap((sheet) => (sheet === undefined ? [] : (readable(SheetSchema, sheet) ?? []))),
      entries: entries.flatMap((entry) => (entry === undefined ? [] : (readable(EntrySchema, entry) ?? []))),
    };
    const after = apply(before, seat, command, random);
    if ('refusal' in after) return after;
    await Promise.all([
      putRecords(transaction, after),
      sender !== undefined && receipts.put(true, [tableId, sender, command.id]),
    ]);
    return after;
  }).catch((error: unknown) => failed(reportError(error)));
}
