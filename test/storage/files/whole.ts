import { backupBlob, gatherBackup, gatherRescue } from '../../../src/storage/files/backup';
import { stagedImportOf } from '../../../src/storage/files/batch';
import { FILE_HEADER } from '../../../src/storage/files/file-format';
import { readSagaFile } from '../../../src/storage/files/read-file';

export const unwatched = () => {};

const jsonOf = async (backup) => JSON.parse(await backupBlob(backup).text());

export const backupText = (...tables) => JSON.stringify({ ...FILE_HEADER, kind: 'backup', tables, unreadable: [] });

/** What the file of a backup holds. */
export const readBackup = async (database, id) => jsonOf(await gatherBackup(database, id, unwatched));
export const readRescue = async (database, copy) => jsonOf(await gatherRescue(database, copy, unwatched));

/** A file as import reads it, with each table's records in plain lists. */
export async function readWhole(text) {
  const file = await readSagaFile(new Blob([text]), unwatched);
  if (file.kind === 'character') return file;
  const tables = [];
  for (const { table, batches } of file.tables.map(stagedImportOf)) {
    const records = { table, sheets: [], entries: [], attachments: [] };
    for (const { list, read } of batches) records[list].push(...(await read()));
    tables.push(records);
  }
  return { ...FILE_HEADER, kind: 'backup', tables, unreadable: Array(file.unreadable).fill(null) };
}
