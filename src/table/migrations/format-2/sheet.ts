import type { OldRecord } from '../step';

export function sheetTo2(old: OldRecord): OldRecord {
  return old;
}
