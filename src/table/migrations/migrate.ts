import { entryTo2 } from './format-2/entry';
import { intentTo2 } from './format-2/intent';
import { sheetTo2 } from './format-2/sheet';
import { tableTo2, viewTo2 } from './format-2/table';
import { entryTo3 } from './format-3/entry';
import { tableTo3, viewTo3 } from './format-3/table';
import { changeRecord, isOldRecord, type MigrationStep, type OldRecord, type RecordKind } from './step';

const unchanged = (old: OldRecord): OldRecord => old;

/** Oldest first. */
const STEPS: readonly MigrationStep[] = [
  {
    format: 2,
    table: tableTo2,
    sheet: sheetTo2,
    entry: entryTo2,
    view: viewTo2,
    intent: intentTo2,
    attachment: unchanged,
  },
  {
    format: 3,
    table: tableTo3,
    sheet: unchanged,
    entry: entryTo3,
    view: viewTo3,
    intent: unchanged,
    attachment: unchanged,
  },
];

/** The format that something stored says it has. Format 1 marked only tables and files. */
export function formatOf(stored: unknown): number {
  return isOldRecord(stored) && typeof stored.format === 'number' ? stored.format : 1;
}

/** Brings a record to the latest format. The result has still to be parsed. */
export function migrate(kind: RecordKind, record: unknown, fromFormat: number): unknown {
  return STEPS.reduce((old, step) => (step.format > fromFormat ? changeRecord(old, step[kind]) : old), record);
}
