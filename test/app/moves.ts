import { readCustody } from '../../src/storage/database/custody';
import { tablePath } from '../../src/store/device/route';
import { Moves } from '../../src/store/library/moves';
import { previewFile } from '../../src/store/library/preview';
import { unwatched } from '../storage/files/whole';

export const custodyAt = (app, tableId) => readCustody(app.stores.surroundings.database, tableId);

/** Moves a table into a file, and gives the file. */
export async function fileFrom(app, tableId) {
  return (await app.get(Moves).moveByFile(tableId, 'Table')) ? app.downloads.at(-1).blob : null;
}

/** Imports a moving table's file, and opens the table. */
export async function arriveAt(app, file) {
  const arrival = await app.get(Moves).importFile(await previewFile(file));
  if (arrival) await app.go(tablePath(arrival.tableId));
  return arrival;
}

/** The steps of a move by link, without the link. Gives whether all of them were made. */
export async function handOn(from, to, tableId) {
  const [sender, receiver] = [from.get(Moves), to.get(Moves)];
  const parcel = (await sender.freeze(tableId)) && (await sender.pack(tableId, unwatched));
  const arrival = parcel && (await receiver.receive(parcel, unwatched));
  if (arrival && (await sender.giveUp(tableId, 'a phone'))) return receiver.takeUp(arrival.tableId);
  await sender.thaw(tableId);
  return false;
}
