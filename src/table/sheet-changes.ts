import type { List } from './commands/characters/sheet-edits';
import { capitalised } from './log/phrases';
import type { SheetChange } from './model/event';
import { byId } from './model/ids';
import type { Sheet } from './sheet';
import { type RowText, rowTexts } from './row-text';

function singleFields(sheet: Sheet): Record<string, string> {
  return {
    Name: sheet.name,
    Concept: sheet.concept,
    ...(sheet.game === 'cards' && { 'Hand size': String(sheet.handSize), Edge: String(sheet.edge) }),
    'Health counter': byId(sheet.counters, sheet.healthId)?.name ?? '',
    Notes: sheet.notes,
  };
}

/** A row as each of two sheets has it, if it does. */
interface RowPair {
  list: string;
  name: string;
  before?: RowText;
  after?: RowText;
}

/** Rows are paired by name, since two copies of a character need share no ids. */
function pairedRows(old: Sheet, next: Sheet): RowPair[] {
  const oldRows = rowTexts(old);
  return Object.entries(rowTexts(next)).flatMap(([list, rows]): RowPair[] => {
    const unpaired = [...(oldRows[list as List] ?? [])];
    const paired = rows.map((after) => {
      const at = unpaired.findIndex(({ name }) => name === after.name);
      return { list, name: after.name, before: at < 0 ? undefined : unpaired.splice(at, 1)[0], after };
    });
    return [...paired, ...unpaired.map((before) => ({ list, name: before.name, before }))];
  });
}

const differs = ({ before, after }: SheetChange): boolean => before !== after;

export function sheetChanges(old: Sheet, next: Sheet): SheetChange[] {
  const oldFields = singleFields(old);
  const fields = Object.entries(singleFields(next)).map(([name, after]) => ({
    part: '',
    name,
    before: oldFields[name] ?? '',
    after,
  }));
  const rows = pairedRows(old, next).map(({ list, name, before, after }) => ({
    part: capitalised(list),
    name,
    before: before?.detail ?? null,
    after: after?.detail ?? null,
  }));
  return [...rows, ...fields].filter(differs);
}

/** The descriptions that differ, on rows that both sheets have. They are too long to go in a line of the log. */
export function descriptionChanges(old: Sheet, next: Sheet): SheetChange[] {
  return pairedRows(old, next)
    .flatMap(({ name, before, after }) =>
      before && after
        ? { part: 'Description', name, before: before.description ?? '', after: after.description ?? '' }
        : [],
    )
    .filter(differs);
}
