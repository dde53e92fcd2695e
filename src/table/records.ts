import * as v from 'valibot';
import { eachCardInOnePlace } from './cards/model/table';
import { EntrySchema } from './entry';
import { attachmentIds, AttachmentSchema } from './model/attachment';
import { SheetSchema } from './sheet';
import { type Table, TableSchema } from './table';

/** A table with some of its records: those that a command needs or changed, or all of them. */
export const RecordsSchema = v.object({
  table: TableSchema,
  sheets: v.array(SheetSchema),
  entries: v.array(EntrySchema),
  attachments: v.optional(v.array(AttachmentSchema)),
});
export type Records = v.InferOutput<typeof RecordsSchema>;

const idsIn = (rows: readonly { id: string | number }[]): string =>
  rows
    .map(({ id }) => id)
    .sort()
    .join();

/** As much of a table's records as is needed to check them against each other. */
interface Outlined {
  table: Table;
  sheets: readonly { id: string | number; game?: string }[];
  entries: readonly { id: string | number }[];
  attachments?: readonly { id: string | number }[];
}

/** What is wrong between the records of a whole table, each of which is valid alone. */
export function faultIn({ table, sheets, entries, attachments = [] }: Outlined): string | null {
  if (idsIn(table.roster) !== idsIn(sheets)) return 'sheets must hold one sheet for each character in the roster';
  if (sheets.some(({ game }) => game !== table.game)) return 'sheets has a sheet of the wrong game';
  const seated = new Set(table.roster.map(({ id }) => id));
  if (table.actions.some(({ characterId }) => characterId !== null && !seated.has(characterId)))
    return 'actions names a character who is not in the roster';
  if (new Set(entries.map(({ id }) => id)).size < entries.length) return 'entries has two entries with one id';
  if (entries.some(({ id }) => Number(id) > table.lastEntryId))
    return 'lastEntryId must be at least the id of every entry';
  const named = attachmentIds(table);
  if (attachments.some(({ id }) => !named.has(String(id)))) return 'attachments has one that no character or page uses';
  if (table.game === 'dice') return null;
  if (idsIn(table.roster) !== idsIn(table.hands)) return 'hands must hold one hand for each character in the roster';
  return eachCardInOnePlace(table) ? null : 'draw, discard and hands must hold each card of the deck exactly once';
}
