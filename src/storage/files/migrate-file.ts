import { formatOf, migrate } from '../../table/migrations/migrate';
import { changeRecords, type OldRecord } from '../../table/migrations/step';
import { FORMAT } from '../../table/model/format';

/** Brings a file's outline to the latest format. The records in a backup's lists are migrated as they are read. */
export function migrateFile(file: OldRecord): OldRecord {
  const format = formatOf(file);
  const isEarlier = format === file.format && Number.isInteger(format) && format >= 1 && format < FORMAT;
  if (!isEarlier) return file;
  return {
    ...file,
    format: FORMAT,
    sheet: migrate('sheet', file.sheet, format),
    tables: changeRecords(file.tables, (records) => ({ ...records, table: migrate('table', records.table, format) })),
  };
}
