import { unwrap } from 'idb';
import * as v from 'valibot';
import type { Random } from '../../rules/random';
import { type Claim, ClaimSchema, outranks } from '../../table/model/claim';
import { newId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { refuseLocally } from '../../table/model/refusal';
import {
  type Custody,
  custodyIn,
  custodyKey,
  LineageSchema,
  NEVER_MOVED,
  partedAt,
  putCustody,
  readAllCustody,
} from './custody';
import type { Database } from './database';
import { generationOf } from './departure';
import type { OnProgress } from './record-lists';
import { replaceTable } from './replace-table';
import { importTables, type StagedImport } from './staged-import';
import { parseStored } from './stored-records';
import type { WriteTransaction } from './stores';
import { seatingKey } from './tables';

/** What a moving table carries that a backup does not. */
export const MoveSchema = v.object({
  claim: ClaimSchema,
  lineage: v.pipe(LineageSchema, v.minLength(1)),
  /** The link's keys and seats, as they were stored. Hosting checks them as it reads them. */
  seating: v.optional(v.unknown()),
  /** The guests' commands that have been applied, so that one sent again to the new device counts once. */
  receipts: v.array(v.tuple([v.string(), v.string(), v.number()])),
  /** Whether it was open to guests, whether by direct links, and through which relay. */
  sharing: v.object({ hosted: v.boolean(), direct: v.boolean(), relay: v.optional(v.string()) }),
});
export type Move = v.InferOutput<typeof MoveSchema>;

export interface Arrival {
  tableId: string;
  /**
   * `replaced` an untouched copy; `behind` the copy here, which has all its play and more; or a `rival` of the copy
   * here, since both were played, and so stored beside it.
   */
  outcome: 'added' | 'replaced' | 'behind' | 'rival';
}

interface Arriving {
  staged: StagedImport;
  move: Move;
  state: 'arrived' | 'here';
  /** Called just before the table is saved, for what is kept outside the database. After it, the tab may be gone. */
  prepare: (tableId: string) => void;
}

function outcomeOf(here: Custody, storedRevision: number, move: Move, revision: number): Arrival['outcome'] {
  const shared = partedAt(here.lineage, move.lineage);
  // Binning a read-only copy raises its revision, but is not play.
  const playedTo = here.state === 'here' ? storedRevision : here.lineage.at(-1)?.revision;
  if (shared === undefined) return 'rival';
  if (playedTo === shared) return 'replaced';
  return revision === shared ? 'behind' : 'rival';
}

/** Guests may have met this device's own claim, and follow nothing lower. */
function claimAbove(here: Custody, claim: Claim): Claim {
  return outranks(claim, here.claim) ? claim : { ...claim, generation: generationOf(here) + 1 };
}

/**
 * Stores a moving table, all or nothing, and never over play that it lacks. It waits as `arrived` unless it is to be
 * `here` at once, as from a file.
 */
export async function storeArrival(
  database: Database,
  random: Random,
  { staged, move, state, prepare }: Arriving,
  onProgress: OnProgress,
): Promise<Arrival> {
  const { id, revision } = staged.table;
  const name = nameOf(staged.table);
  const all = await readAllCustody(database);
  const here = all.get(id) ?? NEVER_MOVED;
  const stored = parseStored('table', await database.use((opened) => opened.get('tables', id)));
  const outcome = stored ? outcomeOf(here, stored.revision, move, revision) : 'added';

  for (const [tableId, known] of all) {
    if (!known.lineage.some((packing) => packing.id === move.claim.id)) continue;
    if (known.state === 'arrived' && state === 'arrived')
      return { tableId, outcome: known.rivalId ? 'rival' : 'added' };
    refuseLocally(
      known.state === 'gone' && known.next?.id === move.claim.id
        ? `${name} left this device in this file. Import it on the other device, or open the table here and take it up.`
        : `This device already has ${name} as it was in this move, or later. Nothing was changed.`,
    );
  }
  if (here.state === 'leaving') refuseLocally(`${name} is being moved from this device. Finish or cancel that first.`);
  if (here.rivalId) refuseLocally(`This device has two copies of ${name}. Open it and choose between them first.`);
  if (outcome === 'behind' && here.state !== 'here')
    refuseLocally(`This device has a later copy of ${name}. Nothing was changed.`);

  async function requireUnchanged(transaction: WriteTransaction): Promise<void> {
    const now = await custodyIn(transaction, id);
    if (JSON.stringify(now) !== JSON.stringify(here)) refuseLocally(`${name} has just changed here. Try again.`);
  }

  // One file can be imported on two devices, and players must be able to tell which to follow.
  const own = state === 'here' ? { ...move.claim, id: move.claim.id.slice(0, 32) + newId(random, 8) } : move.claim;
  const custody: Custody = { state, claim: claimAbove(here, own), lineage: move.lineage };

  async function unpack(transaction: WriteTransaction, tableId: string): Promise<void> {
    await requireUnchanged(transaction);
    const raw = unwrap(transaction);
    for (const [sender, commandId, at] of move.receipts)
      raw.objectStore('receipts').put(at, [tableId, sender, commandId]);
    if (move.seating !== undefined) raw.objectStore('device').put(move.seating, seatingKey(tableId));
    if (outcome === 'rival') {
      await putCustody(transaction, id, { ...here, rivalId: tableId });
      await putCustody(transaction, tableId, { ...custody, state: 'arrived', rivalId: id });
    } else await putCustody(transaction, tableId, custody);
    prepare(tableId);
  }

  let tableId = id;
  if (stored && outcome === 'replaced')
    await replaceTable(database, random, staged, stored.revision, onProgress, unpack);
  else if (outcome === 'behind')
    await database.write(async (transaction) => {
      await requireUnchanged(transaction);
      const lineage = [...here.lineage, { id: move.claim.id, revision }].sort((a, b) => a.revision - b.revision);
      await putCustody(transaction, id, { ...custody, state: 'here', lineage });
    });
  else tableId = (await importTables(database, random, [staged], onProgress, unpack))[0]?.id ?? id;
  database.post(custodyKey(id), null);
  database.post(seatingKey(id), null);
  return { tableId, outcome };
}

/** Puts a backup in place of the stored table, which keeps its seats and stays read-only if it was. */
export function restoreOver(
  database: Database,
  random: Random,
  staged: StagedImport,
  storedRevision: number,
  onProgress: OnProgress,
): Promise<void> {
  return replaceTable(database, random, staged, storedRevision, onProgress, async (transaction, tableId) => {
    const custody = await custodyIn(transaction, tableId);
    if (custody.state === 'leaving') refuseLocally('This table is being moved, so it was not replaced.');
    // A backup does not say which copy it was made from, so no other copy can be taken for this one's ancestor.
    const lineage = [{ id: newId(random), revision: staged.table.revision }];
    await putCustody(transaction, tableId, { ...custody, lineage });
  });
}
