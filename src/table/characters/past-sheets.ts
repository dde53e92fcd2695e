import * as v from 'valibot';
import { changeText } from '../log/event-text';
import { capitalised, counted, isolated } from '../log/phrases';
import { overwrite } from '../model/difference';
import { type PastChange, sheetBefore } from '../model/sheet-history';
import { type Sheet, SheetSchema } from '../sheet';
import { sheetChanges } from '../sheet-changes';

/** One change to a sheet, in words. */
export interface HistoryLine {
  number: number;
  at: number;
  who: string;
  /** Empty for a plain edit. */
  how: string;
  what: string[];
}

const CAUSES: Partial<Record<string, string>> = {
  changeDeck: 'Change of deck',
  endSession: 'End of session',
  give: 'Gift',
  previousTurn: 'Previous turn',
  restoreSheet: 'Restored',
  revertScores: 'Reverted',
  spend: 'Spent experience',
  takeBack: 'Taken back',
  undo: 'Undo',
  updateCharacter: 'Updated from a copy',
};

const MOST_QUOTED = 80;

function quoted(text: string): string {
  const letters = Array.from(text.trim());
  if (letters.length === 0) return counted(text.length, 'space');
  return `“${isolated(letters.slice(0, MOST_QUOTED).join(''))}${letters.length > MOST_QUOTED ? '…' : ''}”`;
}

function notesText(after: Sheet, { notes }: PastChange): string[] {
  if (!notes) return [];
  const added = after.notes.slice(notes.start, notes.end);
  const deeds = [notes.text && `removes ${quoted(notes.text)}`, added && `adds ${quoted(added)}`].filter(Boolean);
  return deeds.length > 0 ? [`Notes: ${deeds.join(' and ')}`] : [];
}

/** Words a sheet's changes, newest first, by walking back from the sheet as it is. It stops at any that makes no sense. */
export function historyLines(sheet: Sheet, changes: readonly PastChange[]): HistoryLine[] {
  const lines: HistoryLine[] = [];
  let later = sheet;
  for (const change of changes) {
    // A guest's sheet may also hold edits that are still waiting.
    const after = structuredClone(later);
    for (const each of change.differences) overwrite(after, { ...each, before: each.after });
    later = sheetBefore(after, change);
    if (!v.is(SheetSchema, after) || !v.is(SheetSchema, later)) break;

    const { number, at, by, cause, differences } = change;
    const rows = sheetChanges({ ...later, notes: after.notes }, after).map((each) => capitalised(changeText(each)));
    const described = differences.some(({ path }) => path.at(-1) === 'description') ? ['A description'] : [];
    const what = [...rows, ...described, ...notesText(after, change)];
    const who = by ? `${isolated(by.name)}’s player` : 'GM';
    lines.push({ number, at, who, how: CAUSES[cause] ?? '', what: what.length > 0 ? what : ['Nothing that shows'] });
  }
  return lines;
}
