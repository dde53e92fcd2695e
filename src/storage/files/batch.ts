import { migrate } from '../../table/migrations/migrate';
import { parseOrRefuse } from '../../table/model/refusal';
import { faultIn } from '../../table/records';
import type { Table } from '../../table/table';
import { LIST_NAMES, type Listed, type ListName, perList, RECORD_LISTS } from '../database/record-lists';
import type { StagedImport } from '../database/staged-import';
import { RECORD_SCHEMAS } from '../database/stored-records';
import { bytesOf, parseJson, utf8Text } from './file-text';

/** Some records of one list. Their text is in a blob, which the browser keeps outside the page's memory. */
export interface Batch {
  /** JSON, with commas between the records and no brackets around them. */
  json: Blob;
  /** The fields of each record that `faultIn` needs to check the records against each other. */
  stubs: { id: string | number; game?: string }[];
}

/** A whole table, of any size. */
export interface BatchedTable {
  table: Table;
  /** The format of the records in `lists`. `table` has already been migrated to the latest. */
  format: number;
  lists: Record<ListName, Batch[]>;
}

export function batchJson(values: readonly unknown[]): Blob {
  return new Blob([JSON.stringify(values).slice(1, -1)]);
}

export function stubOf(record: Listed): Batch['stubs'][number] {
  return 'game' in record ? { id: record.id, game: record.game } : { id: record.id };
}

export function countOf({ lists }: BatchedTable, list: ListName): number {
  return lists[list].reduce((sum, { stubs }) => sum + stubs.length, 0);
}

export function faultInBatches({ table, lists }: BatchedTable): string | null {
  return faultIn({ table, ...perList((list) => lists[list].flatMap(({ stubs }) => stubs)) });
}

/** A batch's records in the latest format. `subject` names the record at an index, for a refusal. */
export async function recordsOfBatch(
  list: ListName,
  json: Blob,
  format: number,
  subject: (index: number) => string,
): Promise<Listed[]> {
  const { kind } = RECORD_LISTS[list];
  const values = parseJson(`[${utf8Text(await bytesOf(json))}]`) as unknown[];
  return values.map((value, index) =>
    parseOrRefuse<Listed>(RECORD_SCHEMAS[kind], migrate(kind, value, format), subject(index)),
  );
}

export function stagedImportOf({ table, format, lists }: BatchedTable): StagedImport {
  const batches = LIST_NAMES.flatMap((list) =>
    lists[list].map(({ json }) => ({ list, read: () => recordsOfBatch(list, json, format, () => `File › ${list}`) })),
  );
  return { table, batches };
}
