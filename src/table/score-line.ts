import type { Change } from './commands/change';
import { entryOf, logEvent } from './commands/entries';
import { type Difference, differencesBetween, isUnder, ORDER, reverted, same } from './model/difference';
import type { TableEvent } from './model/event';
import { authorOf } from './model/history';
import type { SheetHistory } from './model/sheet-history';
import type { Sheet } from './sheet';
import { sheetChanges } from './sheet-changes';

type Line = SheetHistory['line'];

const SCORES = 'attributes skills modifiers powers spells weapons armour edge handSize counters/*/max'.split(' ');
/** Changes that are further apart than this get separate lines. */
const RUN_MS = 30 * 60_000;

function scoreDifferences(before: Sheet, after: Sheet): Difference[] {
  return differencesBetween(before, after, []).filter(
    (each) => isUnder(each, ...SCORES) && ![ORDER, 'description'].includes(each.path.at(-1) ?? ''),
  );
}

function eventOf(before: Sheet, after: Sheet): Extract<TableEvent, { type: 'scoresChanged' }> {
  const differences = scoreDifferences(before, after);
  return { type: 'scoresChanged', changes: sheetChanges(reverted(after, differences), after), differences };
}

/**
 * Tells the GM alone of a player's changes to their own scores, and gives the line that the next may join. A run of them
 * ends with a pause, a public entry or someone else's change to the scores.
 */
export function logScores(change: Change, [before, after]: readonly [Sheet, Sheet], line: Line, cause: string): Line {
  const { table, at } = change;
  const changed = scoreDifferences(before, after).length > 0;
  // A purchase has its own line, which its Undo strikes out.
  const bought = before.spent !== after.spent && cause !== 'restoreSheet';
  if (bought || authorOf(change.seat) !== after.id) return changed ? null : line;

  const running = line && at - line.at <= RUN_MS && Math.floor(line.entryId) === Math.floor(table.lastEntryId);
  const entry = running ? entryOf(change, line.entryId) : undefined;
  if (entry?.kind === 'event' && entry.event.type === 'scoresChanged' && !entry.struck) {
    const event = eventOf(reverted(before, entry.event.differences), after);
    if (same(event, entry.event)) return line;
    change.written.entries.push({ ...entry, event });
    return { entryId: entry.id, at };
  }
  if (!changed) return null;
  logEvent(change, after.id, eventOf(before, after), true);
  return { entryId: table.lastEntryId, at };
}
