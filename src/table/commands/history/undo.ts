import * as v from 'valibot';
import { isUnder, revert, stillHolds } from '../../model/difference';
import { SHARED_ENTRIES } from '../../model/entry';
import { authorOf, idsTouched, type Step, stepsToUndo } from '../../model/history';
import { byId, withRow } from '../../model/ids';
import { Id } from '../../model/primitives';
import { parseOrRefuse, refuse } from '../../model/refusal';
import { heroIds } from '../../model/roster';
import { allReads, type Change } from '../change';
import { knownSheet } from '../characters/members';
import { command, readsReplied } from '../definition';
import { entryToWrite } from '../entries';
import { changesIn, readsOfSteps } from './record';

function tooLate(): never {
  refuse('movedOn');
}

/** An entry never leaves the log. A note is emptied, as Remove does, and anything else is struck out. */
function withdrawEntry(change: Change, entryId: number): void {
  const entry = entryToWrite(change, entryId);
  if ('text' in entry && entry.kind !== 'recap') entry.text = '';
  else entry.struck = true;
}

/** Puts back all that one step changed, or refuses. */
function undoStep(change: Change, step: Step): void {
  const { table, written } = change;
  const { differences, addedEntryIds } = changesIn(change, step) ?? tooLate();
  const copies = <R>(list: 'sheets' | 'entries', copy: (id: string) => R): Record<string, R> =>
    Object.fromEntries(idsTouched([step], list).map((id) => [id, copy(id)]));
  const sheets = copies('sheets', (id) => structuredClone(knownSheet(change, id) ?? tooLate()));
  const records = { table, sheets, entries: copies('entries', (id) => entryToWrite(change, Number(id))) };

  if (!differences.every((difference) => stillHolds(records, difference))) tooLate();
  for (const difference of differences) revert(records, difference);
  for (const entryId of addedEntryIds) withdrawEntry(change, entryId);
  written.sheets = Object.values(sheets).reduce(withRow, written.sheets);
}

/** Checks what some steps have put back, and fits it to what has happened since. */
function acceptRestored(change: Change, steps: readonly Step[]): void {
  const { table, rules, written } = change;
  // A history may have come from a file, so nothing that it writes is trusted.
  change.restored = parseOrRefuse(rules.schemas.table, structuredClone({ ...table, history: [] }), 'Table');
  parseOrRefuse(v.array(v.union([rules.schemas.entry, ...SHARED_ENTRIES])), written.entries, 'Entries');
  if (rules.history.mend?.(change) === false) tooLate();

  written.sheets = written.sheets.map((sheet) => rules.characters.acceptSheet(change, sheet));
  const differences = steps.flatMap((step) => changesIn(change, step)?.differences ?? []);
  const members = differences.filter((each) => isUnder(each, 'table/roster')).map(({ path }) => path[2] ?? '');
  for (const characterId of new Set(members)) rules.characters.settleMember(change, characterId);
}

export const undo = command({
  schema: v.object({ type: v.literal('undo'), commandId: Id }),
  undo: 'nobody',
  goesBack: true,
  permits: (seat) => authorOf(seat) !== undefined,
  reads: ({ commandId }, table) =>
    allReads(readsOfSteps(table.history.filter((step) => step.commandId === commandId)), readsReplied(null, table), {
      // Fighters may come back, whose sheets have changed since.
      sheets: [...heroIds(table.roster), ...(table.fight?.fighters.map(({ characterId }) => characterId) ?? [])],
    }),
  apply(change, { commandId }) {
    const { table, seat } = change;
    const steps = stepsToUndo(table.history, seat, commandId);
    if (steps.length === 0) tooLate();
    for (const step of steps.toReversed()) undoStep(change, step);
    acceptRestored(change, steps);
    table.closed = table.closed.filter(({ id }) => !byId(table.actions, id));
    table.history = table.history.filter((step) => !steps.includes(step));
    for (const step of table.history) if (step.revertedBy === commandId) step.revertedBy = null;
  },
});
