import type { Table } from '../../table/table';
import type { Backup } from './backup';
import { countOf } from './batch';

/** Enough of a backup to tell whether another may replace it. */
export interface BackupSummary {
  tables: { table: Table; entries: number }[];
  unreadable: number;
}

export function summaryOf({ tables, unreadable }: Backup): BackupSummary {
  return {
    tables: tables.map((each) => ({ table: each.table, entries: countOf(each, 'entries') })),
    unreadable: unreadable.length,
  };
}

/** The tables that would lose something if `after` replaced `before`: they are missing, older, or have a shorter log. */
export function tablesLost(before: BackupSummary, after: BackupSummary): Table[] {
  const isKept = ({ table, entries }: BackupSummary['tables'][number]): boolean =>
    after.tables.some(
      (now) => now.table.id === table.id && now.table.revision >= table.revision && now.entries >= entries,
    );
  return before.tables.filter((each) => !isKept(each)).map(({ table }) => table);
}
