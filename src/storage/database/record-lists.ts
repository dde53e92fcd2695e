import type { RecordOfKind } from './stored-records';

/**
 * The records that lie beside a table, by the name of both their store and their list in a file. `batch` is how many
 * are read at a time: few enough that a roll never waits long for its turn.
 */
export const RECORD_LISTS = {
  sheets: { kind: 'sheet', batch: 1 },
  entries: { kind: 'entry', batch: 60 },
  attachments: { kind: 'attachment', batch: 1 },
} as const;

export type ListName = keyof typeof RECORD_LISTS;
export type Listed = RecordOfKind[(typeof RECORD_LISTS)[ListName]['kind']];

export const LIST_NAMES = Object.keys(RECORD_LISTS) as ListName[];

export function perList<T>(make: (list: ListName) => T): Record<ListName, T> {
  return Object.fromEntries(LIST_NAMES.map((list) => [list, make(list)])) as Record<ListName, T>;
}

/** Hears what share of some long work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;
