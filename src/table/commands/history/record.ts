import { attachmentIds } from '../../model/attachment';
import { type Difference, differencesBetween, isUnder, ORDER, same } from '../../model/difference';
import { authorOf, idsTouched, type Step, type StepChanges, type StepName, stepsToUndo } from '../../model/history';
import { byId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import type { Seat } from '../../model/seat';
import type { CommonTable } from '../../model/table';
import { attachmentOf } from '../attachments';
import type { Change, Reads } from '../change';
import type { Definition } from '../definition';

/** Fields that no step records, because Undo must never put them back. */
const UNRECORDED = {
  revision: null,
  lastEntryId: null,
  history: null,
  closed: null,
  formerNames: null,
  sheetHistories: null,
};
const NO_HISTORY = { history: [], sheetHistories: [] };
/** A change to one of these counts as touching the whole table, so it cannot be undone while any later step stands. */
const FOUNDATIONS = ['table/deck', 'table/realDeck'];

/** The draw pile's order is never recorded, so that no undo restores an order that players have seen. */
const DRAW = 'table/draw';

/** Past this many, a step's paths are cut shorter, so that the history stays small. */
const MOST_PATHS = 16;
/** Keys that are typed further apart than this are separate steps. */
export const TYPING_MS = 5000;

function tableDifferences(before: CommonTable, after: CommonTable): Difference[] {
  const differences = differencesBetween({ ...before, ...UNRECORDED }, { ...after, ...UNRECORDED }, ['table']);
  return differences.filter((each) => !isUnder(each, `${DRAW}/${ORDER}`));
}

function differencesIn(before: CommonTable, { table, read, written }: Change): Difference[] {
  const ofRecords = <R extends { id: string | number }>(list: string, old: readonly R[], now: R[]): Difference[] =>
    now.flatMap((record) => {
      const was = byId(old, record.id);
      return was ? differencesBetween(was, record, [list, String(record.id)]) : [];
    });
  const differences = [
    ...tableDifferences(before, table),
    ...ofRecords('sheets', read.sheets, written.sheets),
    ...ofRecords('entries', read.entries, written.entries),
  ];
  // A new character counts as coming out of the bin, so that Undo puts them there and loses nothing.
  const added = new Set(table.roster.slice(before.roster.length).map(({ id }) => id));
  return [
    ...differences.filter(({ path }) => path.length !== 3 || !added.has(path[2] ?? '')),
    ...[...added].map((id) => ({ path: ['table', 'roster', id, 'binned'], before: true, after: false })),
  ];
}

function pathsOf(differences: Difference[], addedEntryIds: number[], endsTurn: boolean): string[] {
  const paths = [
    // A verdict rests on all of its entry, so any later change to the entry stands in the way.
    ...differences.map(({ path }) => (path[0] === 'entries' ? path.slice(0, 2) : path)),
    ...(differences.some((each) => isUnder(each, ...FOUNDATIONS)) ? [['table']] : []),
    ...addedEntryIds.map((id) => ['entries', String(id)]),
    // The end of a turn cannot be undone once something is done in the next turn.
    ...(endsTurn ? [['table', 'fight', 'progress']] : []),
  ];
  const cutTo = (depth: number): string[] => [...new Set(paths.map((path) => path.slice(0, depth).join('/')))];
  return [Infinity, 4, 3].map(cutTo).find(({ length }) => length <= MOST_PATHS) ?? cutTo(2);
}

/** The step that a typed command may carry on. */
export function typingStep({ history }: CommonTable, type: string, seat: Seat): Step | undefined {
  const last = history.findLast(({ by }) => by === authorOf(seat));
  return last?.name.type === type && stepsToUndo(history, seat, last.commandId).length > 0 ? last : undefined;
}

export function changesIn(change: Change, step: Step): StepChanges | undefined {
  const found = attachmentOf(change, step.id);
  return found?.kind === 'step' ? found.data : undefined;
}

/** Makes one step of two that typed into the same field. */
function joinTyping(change: Change, step: Step, changes: StepChanges): void {
  const last = typingStep(change.table, step.name.type, change.seat);
  const earlier = last && step.at - last.at <= TYPING_MS && changesIn(change, last)?.differences;
  const paths = (differences: Difference[]): unknown => differences.map(({ path }) => path);
  if (!earlier || !same(paths(earlier), paths(changes.differences))) return;
  changes.differences = changes.differences.map((each, at) => ({ ...each, before: earlier[at]?.before }));
  step.dropped = last.dropped;
  change.table.history = change.table.history.filter((each) => each !== last);
}

/** Adds what a command has changed to the table's history. One that changed nothing leaves no step. */
export function recordStep(
  change: Change,
  before: CommonTable,
  id: string,
  name: StepName,
  { undo, typed }: Pick<Definition, 'undo' | 'typed'>,
): void {
  const { table, seat, read, written, resolved, ended, restored } = change;
  const by = authorOf(seat);
  if (undo === 'nobody' && !restored) return;
  // What an Undo changes beyond putting steps back is a step too, since it may stand in the way of undoing others.
  const differences = restored
    ? tableDifferences(restored, table).filter((each) => !isUnder(each, DRAW))
    : differencesIn(before, change);
  // A copy, since a later step of this command would change the table's rows in place.
  const changes: StepChanges = structuredClone({
    differences: differences.filter((each) => !isUnder(each, DRAW)),
    addedEntryIds: written.entries.filter((entry) => !byId(read.entries, entry.id)).map((entry) => entry.id),
    resolved: resolved.map(({ action }) => action),
  });
  if (differences.length + changes.addedEntryIds.length === 0) return;

  const named = attachmentIds({ ...table, ...NO_HISTORY });
  const step: Step = {
    id,
    commandId: change.commandId,
    at: change.at,
    by: by ?? null,
    name,
    undoable: resolved.length === 0 && undo !== 'nobody' && (by === null || (by !== undefined && undo === 'anyone')),
    touched: pathsOf(differences, changes.addedEntryIds, ended !== null),
    results: [...new Set(resolved.map(({ entryId }) => entryId))],
    ended,
    dropped: [...attachmentIds({ ...before, ...NO_HISTORY })].filter((each) => !named.has(each)),
    revertedBy: null,
  };
  if (typed) joinTyping(change, step, changes);
  table.history = [...table.history, step].slice(-LIMITS.steps);
  written.attachments.push({ id, kind: 'step', data: changes });
}

/** What it takes to put some steps back. */
export function readsOfSteps(steps: readonly Step[]): Reads {
  return {
    attachments: steps.map(({ id }) => id),
    sheets: idsTouched(steps, 'sheets'),
    entries: idsTouched(steps, 'entries').map(Number),
  };
}
