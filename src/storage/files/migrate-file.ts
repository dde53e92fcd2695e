import { formatOf, migrate } from '../../table/migrations/migrate';
import { changeRecords, type OldRecord, type RecordKind } from '../../table/migrations/step';
import { FORMAT } from '../../table/model/format';

/** Brings a file's records to the latest format. What it carries as `unreadable` stays as it was. */
export function migrateFile(file: OldRecord): OldRecord {
  const format = formatOf(file);
  const isEarlier = format === file.format && Number.isInteger(format) && format >= 1 && format < FORMAT;
  if (!isEarlier) return file;
  const migrateAll = (kind: RecordKind, list: unknown): unknown =>
    Array.isArray(list) ? list.map((record) => migrate(kind, record, format)) : list;
  return {
    ...file,
    format: FORMAT,
    sheet: migrate('sheet', file.sheet, format),
    tables: changeRecords(file.tables, ({ table, sheets, entries }) => ({
      table: migrate('table', table, format),
      sheets: migrateAll('sheet', sheets),
      entries: migrateAll('entry', entries),
    })),
  };
}
