import { refuseLocally } from '../../table/model/refusal';
import { type Custody, custodyIn, custodyKey, putCustody, readAllCustody } from './custody';
import type { Database } from './database';
import { parseStored } from './stored-records';
import type { WriteTransaction } from './stores';
import { seatingKey } from './tables';

/** A copy that has missed more moves than this is no longer recognised, so it is kept and not replaced. */
const LINEAGE_KEPT = 500;

type Change = (custody: Custody, transaction: WriteTransaction) => Custody | Promise<Custody>;

/** Each change here can be made twice, since a lost connection leaves it unknown whether the first was saved. */
async function changeCustody(database: Database, tableId: string, change: Change): Promise<void> {
  const written = database.write(async (transaction) => {
    const before = await custodyIn(transaction, tableId);
    const after = await change(before, transaction);
    if (after !== before) await putCustody(transaction, tableId, after);
  }, true);
  await written.finally(() => database.post(custodyKey(tableId), null));
}

/** The highest generation that a copy has run under or handed on. */
export function generationOf({ claim, next }: Custody): number {
  return Math.max(claim.generation, next?.generation ?? 0);
}

/** Stops play, and makes the claim that the table will travel with. */
export function freezeTable(database: Database, tableId: string, moveId: string): Promise<void> {
  return changeCustody(database, tableId, async (custody, transaction) => {
    if (custody.next?.id === moveId) return custody;
    if (custody.rivalId) refuseLocally('Two copies of this table were played. Choose between them first.');
    if (custody.state !== 'here' && custody.state !== 'leaving')
      refuseLocally('This table does not run on this device, so it cannot move from here.');
    const { revision } =
      parseStored('table', await transaction.objectStore('tables').get(tableId)) ??
      refuseLocally('This table is gone or cannot be read, so it cannot move.');
    return {
      ...custody,
      state: 'leaving',
      next: { generation: generationOf(custody) + 1, id: moveId },
      lineage: [...custody.lineage, { id: moveId, revision }].slice(-LINEAGE_KEPT),
    };
  });
}

export function thawTable(database: Database, tableId: string): Promise<void> {
  return changeCustody(database, tableId, (custody) =>
    custody.state === 'leaving' ? { ...custody, state: 'here' } : custody,
  );
}

/** Starts again the tables whose tab was closed in the middle of a move. A move that is still under way then fails. */
export async function thawAbandoned(database: Database): Promise<void> {
  for (const [tableId, { state }] of await readAllCustody(database))
    if (state === 'leaving') await thawTable(database, tableId);
}

export const CALLED_OFF = 'The move was called off, so the table still runs on this device.';

/** Refuses unless the table has stayed frozen since this move began, for then the parcel may lack some play. */
export function giveUpTable(
  database: Database,
  tableId: string,
  moveId: string | undefined,
  went: Custody['went'],
): Promise<void> {
  return changeCustody(database, tableId, (custody) => {
    if (custody.state === 'here' || custody.next?.id !== moveId) refuseLocally(CALLED_OFF);
    return custody.state === 'leaving' ? { ...custody, state: 'gone', went } : custody;
  });
}

/** Runs a table that has arrived, or an old copy under a claim above the one that it handed on. */
export function takeUpTable(database: Database, tableId: string, claimId: string): Promise<void> {
  return changeCustody(database, tableId, (custody) => {
    const { state, lineage, rivalId } = custody;
    if (rivalId || state === 'here') return custody;
    if (state !== 'gone') return { ...custody, state: 'here' };
    return { state: 'here', claim: { generation: generationOf(custody) + 1, id: claimId }, lineage };
  });
}

/** Raises a running table's claim past that of a copy on another device, so that players follow this one. */
export function outbid(database: Database, tableId: string, generation: number, claimId: string): Promise<void> {
  return changeCustody(database, tableId, (custody) =>
    custody.state !== 'here' || custody.claim.id === claimId
      ? custody
      : { ...custody, claim: { generation: Math.max(generation, generationOf(custody)) + 1, id: claimId } },
  );
}

/** Of two copies that were both played, makes this the one that players follow. The other stays, with no seats. */
export async function preferTable(database: Database, tableId: string, claimId: string): Promise<void> {
  let otherId: string | undefined;
  await changeCustody(database, tableId, async (custody, transaction) => {
    if (!custody.rivalId) return custody;
    otherId = custody.rivalId;
    const other = await custodyIn(transaction, otherId);
    if (other.rivalId === tableId) {
      const device = transaction.objectStore('device');
      const [own, theirs] = await Promise.all([device.get(seatingKey(tableId)), device.get(seatingKey(otherId))]);
      if (own === undefined && theirs !== undefined) await device.put(theirs, seatingKey(tableId));
      await device.delete(seatingKey(otherId));
      await putCustody(transaction, otherId, { state: 'here', claim: other.claim, lineage: other.lineage });
    }
    const generation = Math.max(generationOf(custody), generationOf(other)) + 1;
    return { state: 'here', claim: { generation, id: claimId }, lineage: custody.lineage };
  });
  if (otherId) database.post(custodyKey(otherId), null);
}
