import { Refused } from '../../table/model/refusal';
import type { Table } from '../../table/table';
import type { OnProgress } from '../database/record-lists';
import type { Backup } from './backup';
import { countOf } from './batch';
import { parseFile } from './file-format';
import { outlineOf } from './outline';

/** Enough of a backup to tell whether another may replace it. */
export interface FileSurvey {
  tables: { table: Table; entries: number }[];
  unreadable: number;
}

/** A file is `unknown` if it holds anything but a backup that this version reads. */
export async function surveyFile(file: Blob, onProgress: OnProgress): Promise<FileSurvey | 'unknown'> {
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

export function surveyOf({ tables, unreadable }: Backup): FileSurvey {
  return {
    tables: tables.map((each) => ({ table: each.table, entries: countOf(each, 'entries') })),
    unreadable: unreadable.length,
  };
}

/** The tables of which `before` holds more than `after`: all of one, later play, or more of its log. */
export function tablesLost(before: FileSurvey, after: FileSurvey): Table[] {
  const isKept = ({ table, entries }: FileSurvey['tables'][number]): boolean =>
    after.tables.some(
      (now) => now.table.id === table.id && now.table.revision >= table.revision && now.entries >= entries,
    );
  return before.tables.filter((each) => !isKept(each)).map(({ table }) => table);
}
