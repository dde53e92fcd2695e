/** A record of an earlier format. It may be damaged, so nothing about its fields is known. */
export type OldRecord = Readonly<Record<string, unknown>>;

export type RecordKind = 'table' | 'sheet' | 'entry' | 'view' | 'intent' | 'attachment';

/**
 * Takes each kind of record from the format before to `format`. A step is pure and never throws: it passes on what it
 * does not recognise, for a schema to refuse. It imports no schema, since those describe only the latest format.
 */
export interface MigrationStep extends Record<RecordKind, (record: OldRecord) => OldRecord> {
  format: number;
}

export function isOldRecord(value: unknown): value is OldRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Changes a value if it is a record. */
export function changeRecord(value: unknown, change: (record: OldRecord) => OldRecord): unknown {
  return isOldRecord(value) ? change(value) : value;
}

/** Changes each record in a value, if it is a list. */
export function changeRecords(value: unknown, change: (record: OldRecord) => OldRecord): unknown {
  return Array.isArray(value) ? value.map((each) => changeRecord(each, change)) : value;
}

/** A value's fields, or none if it is not a record. */
export function fieldsOf(value: unknown): OldRecord {
  return isOldRecord(value) ? value : {};
}

/** The records in a value, or none if it is not a list. */
export function recordsIn(value: unknown): OldRecord[] {
  return Array.isArray(value) ? value.filter(isOldRecord) : [];
}

/** A value if it is a number, or else 0. */
export function numberOf(value: unknown): number {
  return typeof value === 'number' ? value : 0;
}

export function without(record: OldRecord, ...fields: string[]): OldRecord {
  return Object.fromEntries(Object.entries(record).filter(([field]) => !fields.includes(field)));
}
