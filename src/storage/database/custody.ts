import * as v from 'valibot';
import { ClaimSchema, FIRST_CLAIM } from '../../table/model/claim';
import { Id } from '../../table/model/primitives';
import type { Database } from './database';
import type { WriteTransaction } from './stores';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Each time that the table was packed, oldest first. Two copies that list the same packing were alike at its revision. */
export const LineageSchema = v.array(v.object({ id: Id, revision: Count }));

const CustodySchema = v.object({
  /** `leaving` is frozen while it is sent, `arrived` is whole but not yet running, and `gone` is the read-only copy. */
  state: v.picklist(['here', 'leaving', 'arrived', 'gone']),
  claim: ClaimSchema,
  lineage: v.optional(LineageSchema, []),
  /** The claim that the table was last packed with, for the other device to run it under. */
  next: v.optional(ClaimSchema),
  /** `to` names the other device, and is null for a file. */
  went: v.optional(v.object({ to: v.nullable(v.string()), at: v.number() })),
  /** Another copy on this device that was also played. The GM has yet to choose between them. */
  rivalId: v.optional(Id),
});
export type Custody = v.InferOutput<typeof CustodySchema>;

export const NEVER_MOVED: Custody = { state: 'here', claim: FIRST_CLAIM, lineage: [] };

const PREFIX = 'custody:';
export const custodyKey = (tableId: string): string => PREFIX + tableId;

/** The revision at which two copies were last alike, if that is known. */
export function partedAt(a: Custody['lineage'], b: Custody['lineage']): number | undefined {
  return a.findLast(({ id }) => b.some((packing) => packing.id === id))?.revision;
}

/** A record that cannot be read may say that the table has left, so the table is read-only until it is taken up. */
function parseCustody(stored: unknown): Custody {
  if (stored === undefined) return NEVER_MOVED;
  return v.parse(v.fallback(CustodySchema, { ...NEVER_MOVED, state: 'gone' }), stored);
}

export async function readCustody(database: Database, tableId: string): Promise<Custody> {
  return parseCustody(await database.use((opened) => opened.get('device', custodyKey(tableId))));
}

/** By table id, for the tables that have a record. */
export async function readAllCustody(database: Database): Promise<Map<string, Custody>> {
  const range = IDBKeyRange.bound(PREFIX, `${PREFIX}\uffff`);
  const [keys, stored] = await database.use((opened) => {
    const { store } = opened.transaction('device');
    return Promise.all([store.getAllKeys(range), store.getAll(range)]);
  });
  return new Map(keys.map((key, index) => [key.slice(PREFIX.length), parseCustody(stored[index])]));
}

/** Hears of each change, in any tab, until the function that it gives is called. */
export function watchCustody(database: Database, tableId: string, listener: () => void): () => void {
  return database.listen(custodyKey(tableId), listener);
}

export async function custodyIn(transaction: WriteTransaction, tableId: string): Promise<Custody> {
  return parseCustody(await transaction.objectStore('device').get(custodyKey(tableId)));
}

export function putCustody(transaction: WriteTransaction, tableId: string, custody: Custody): Promise<unknown> {
  return transaction.objectStore('device').put(custody, custodyKey(tableId));
}
