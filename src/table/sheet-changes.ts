import type { List } from './commands/characters/sheet-edits';
import { capitalised } from './log/phrases';
import type { SheetChange } from './model/event';
import { byId } from './model/ids';
import type { Sheet } from './sheet';
import { rowTexts } from './row-text';

function singleFields(sheet: Sheet): Record<string, string> {
  return {
    Name: sheet.name,
    Concept: sheet.concept,
    ...(sheet.game === 'cards' && { 'Hand size': String(sheet.handSize), Edge: String(sheet.edge) }),
    'Health counter': byId(sheet.counters, sheet.healthId)?.name ?? '',
    Notes: sheet.notes,
  };
}

/** Rows are paired by name, since two copies of a character need share no ids. */
export function sheetChanges(old: Sheet, next: Sheet): SheetChange[] {
  const [oldFields, oldRows] = [singleFields(old), rowTexts(old)];
  const fields = Object.entries(singleFields(next)).map(([name, after]) => ({
    part: '',
    name,
    before: oldFields[name] ?? '',
    after,
  }));
  const rows = Object.entries(rowTexts(next)).flatMap(([list, arriving]) => {
    const part = capitalised(list);
    const unpaired = [...(oldRows[list as List] ?? [])];
    const paired = arriving.map(({ name, detail }) => {
      const at = unpaired.findIndex((row) => row.name === name);
      return { part, name, before: at < 0 ? null : (unpaired.splice(at, 1)[0]?.detail ?? null), after: detail };
    });
    return [...paired, ...unpaired.map(({ name, detail }) => ({ part, name, before: detail, after: null }))];
  });
  return [...rows, ...fields].filter(({ before, after }) => before !== after);
}

/** The descriptions that differ, on rows that both sheets have. They are too long to go in a line of the log. */
export function descriptionChanges(old: Sheet, next: Sheet): SheetChange[] {
  const oldRows = rowTexts(old);
  return Object.entries(rowTexts(next)).flatMap(([list, arriving]) => {
    const unpaired = [...(oldRows[list as List] ?? [])];
    return arriving.flatMap(({ name, description: after = '' }) => {
      const at = unpaired.findIndex((row) => row.name === name);
      const before = at < 0 ? after : (unpaired.splice(at, 1)[0]?.description ?? '');
      return before === after ? [] : { part: 'Description', name, before, after };
    });
  });
}
