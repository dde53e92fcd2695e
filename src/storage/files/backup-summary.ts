import { Refused } from '../../table/model/refusal';
import type { Table } from '../../table/table';
import type { OnProgress } from '../database/record-lists';
import type { Backup } from './backup';
import { countOf } from './batch';
import { parseFile } from './file-format';
import { outlineOf } from './outline';

/** Enough of a backup to tell whether another may replace it. */
export interface BackupSummary {
  tables: { table: Table; entries: number }[];
  unreadable: number;
}

/** A file is `unknown` if it holds anything but a backup that this version reads. */
export async function summariseFile(file: Blob, onProgress: OnProgress): Promise<BackupSummary | 'unknown'> {
  if (file.size === 0) return { tables: [], unreadable: 0 };
  try {
    const { text, lists } = await outlineOf(file, onProgress);
    const outlined = parseFile(text);
    if (outlined.kind !== 'backup') return 'unknown';
    return {
      tables: outlined.tables.map(({ table }, index) => ({
        table,
        entries: lists.get(`${index}/entries`)?.count ?? 0,
      })),
      unreadable: lists.get('unreadable')?.count ?? 0,
    };
  } catch (error) {
    if (error instanceof Refused) return 'unknown';
    throw error;
  }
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
