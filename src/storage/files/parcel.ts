import { refuseLocally } from '../../table/model/refusal';
import type { Move } from '../database/arrival';
import { readCustody } from '../database/custody';
import type { Database } from '../database/database';
import { CALLED_OFF } from '../database/departure';
import { guestReceipts } from '../database/receipts';
import type { OnProgress } from '../database/record-lists';
import { seatingKey } from '../database/tables';
import { backupBlob, gatherBackup } from './backup';

/** A frozen table's backup, with all that another device needs to run it. A file and the link carry the same parcel. */
export async function packParcel(
  database: Database,
  tableId: string,
  sharing: Move['sharing'],
  onProgress: OnProgress,
): Promise<Blob> {
  const backup = await gatherBackup(database, tableId, onProgress);
  if (backup.tables.length === 0 || backup.unreadable.length > 0)
    refuseLocally('Part of this table cannot be read, so it cannot move whole. Back it up, and import that instead.');
  const receipts = await guestReceipts(database, tableId);
  const seating = await database.use((opened) => opened.get('device', seatingKey(tableId)));
  const { state, next, lineage } = await readCustody(database, tableId);
  if (state === 'here' || !next) refuseLocally(CALLED_OFF);
  return backupBlob(backup, { claim: next, lineage, seating, receipts, sharing });
}
