import * as v from 'valibot';
import { Difference } from './difference';
import { type Fight, fighterById, Turn } from './fight';
import { EntryId, Id, Name, Time } from './primitives';
import type { Seat } from './seat';

/** What a step is called: its command, whom or what it was about, and which of the command's uses it was. */
export const StepName = v.object({ type: Name, subject: Name, detail: Name });
export type StepName = v.InferOutput<typeof StepName>;

/**
 * One step of the table's history. It holds what is needed to tell which steps can go back. Their differences can be
 * large, so those are an attachment with the step's id.
 */
export const Step = v.object({
  id: Id,
  /** A command whose turn then ends by itself makes two steps. */
  commandId: Id,
  at: Time,
  /** The character whose player did it, or null for the GM. */
  by: v.nullable(Id),
  name: StepName,
  undoable: v.boolean(),
  /** The paths that it changed, such as `table/hands/wren` or `entries/12`. */
  touched: v.array(v.string()),
  /** The entries that it gave a result. */
  results: v.array(EntryId),
  /** The turn that it ended. */
  ended: v.nullable(Turn),
  /** The pictures and texts that it dropped, which are kept for as long as it is. */
  dropped: v.array(Id),
  /** The command that took it back, or went back to the turn before it. */
  revertedBy: v.nullable(Id),
});
export type Step = v.InferOutput<typeof Step>;

export const StepChanges = v.object({
  differences: v.array(Difference),
  addedEntryIds: v.array(EntryId),
  /** The actions that had their result, as they stood. Their game parses the rest of each. */
  resolved: v.array(v.looseObject({ id: Id })),
});
export type StepChanges = v.InferOutput<typeof StepChanges>;

export function stepsAfter(history: readonly Step[], step: Step): Step[] {
  return history.slice(history.indexOf(step) + 1);
}

/** Whose steps a seat can undo. The shared screen, and a player with no character, have none. */
export function authorOf(seat: Seat): string | null | undefined {
  return seat.role === 'gm' ? null : seat.role === 'player' ? (seat.characterId ?? undefined) : undefined;
}

/** A path, and each that it lies under. */
function ancestry(path: string): string[] {
  return path.split('/').map((_, at, keys) => keys.slice(0, at + 1).join('/'));
}

/**
 * The steps that undoing a command would put back, or without `commandId` those of the seat's latest command that can
 * be undone. None if a later step has changed the same things.
 */
export function stepsToUndo(history: readonly Step[], seat: Seat, commandId?: string): Step[] {
  const isWanted = (step: Step | undefined, id: string | undefined): boolean =>
    step?.undoable === true && step.by === authorOf(seat) && step.commandId === (id ?? step.commandId);
  const [changed, changedWithin] = [new Set<string>(), new Set<string>()];
  const isUntouched = (path: string): boolean =>
    !changedWithin.has(path) && !ancestry(path).some((each) => changed.has(each));

  const oldest = history.findIndex((step) => isWanted(step, commandId));
  const backwards = oldest < 0 ? [] : history.slice(oldest).reverse();
  let steps: Step[] = [];
  for (const [at, step] of backwards.entries()) {
    steps.unshift(step);
    if (isWanted(step, commandId)) {
      if (isWanted(backwards[at + 1], step.commandId)) continue;
      if (steps.every(({ revertedBy, touched }) => revertedBy === null && touched.every(isUntouched))) return steps;
    }
    for (const path of steps.flatMap(({ touched }) => touched)) {
      changed.add(path);
      for (const each of ancestry(path)) changedWithin.add(each);
    }
    steps = [];
  }
  return [];
}

/** The steps that made an entry's result: its roll or play, and then each answer to it. */
export function stepsBehind(history: readonly Step[], entryId: number): Step[] {
  return history.filter(({ results, revertedBy }) => results.includes(entryId) && revertedBy === null);
}

/** The step that ended the turn before this one, leaving out the turns of those who have left the fight. */
export function lastTurnStep({ history, fight }: { history: readonly Step[]; fight: Fight | null }): Step | undefined {
  const start = history.findLastIndex(({ name }) => name.type === 'startFight');
  return history.findLast(
    ({ ended, revertedBy }, at) => at > start && ended && !revertedBy && fighterById(fight, ended.turnId),
  );
}

/** Whether a result that still stands has been made since this turn began. */
export function hasResultInTurn(table: { history: readonly Step[]; fight: Fight | null }): boolean {
  const began = lastTurnStep(table);
  const latest = table.history.findLast(
    (step) => step === began || step.name.type === 'startFight' || (step.results.length > 0 && !step.revertedBy),
  );
  return latest !== began && Boolean(latest?.results.length);
}

/** The ids of the sheets or the entries that some steps changed or added. */
export function idsTouched(steps: readonly Step[], list: 'sheets' | 'entries'): string[] {
  const paths = steps.flatMap(({ touched }) => touched.map((path) => path.split('/')));
  return [...new Set(paths.flatMap(([first, id]) => (first === list && id) || []))];
}
