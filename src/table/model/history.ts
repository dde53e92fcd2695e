import * as v from 'valibot';
import { Difference } from './difference';
import { type Fight, Turn } from './fight';
import { byId } from './ids';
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

/** Whether either step changed something within what the other did. */
export function overlaps(a: readonly string[], b: readonly string[]): boolean {
  const within = (paths: readonly string[], others: readonly string[]): boolean => {
    const known = new Set(others);
    return paths.some((path) => path.split('/').some((_, at, keys) => known.has(keys.slice(0, at + 1).join('/'))));
  };
  return within(a, b) || within(b, a);
}

export function stepsAfter(history: readonly Step[], step: Step): Step[] {
  return history.slice(history.indexOf(step) + 1);
}

/** Whose steps a seat can undo. The shared screen, and a player with no character, have none. */
export function authorOf(seat: Seat): string | null | undefined {
  return seat.role === 'gm' ? null : seat.role === 'player' ? (seat.characterId ?? undefined) : undefined;
}

/** The steps that undoing a command would put back. None if a later step has changed the same things. */
export function stepsToUndo(history: readonly Step[], commandId: string, seat: Seat): Step[] {
  const steps = history.filter((step) => step.commandId === commandId && step.undoable && step.by === authorOf(seat));
  const overtaken = (step: Step): boolean =>
    step.revertedBy !== null ||
    stepsAfter(history, step).some((later) => !steps.includes(later) && overlaps(step.touched, later.touched));
  return steps.some(overtaken) ? [] : steps;
}

/** What Undo would undo for a seat. */
export function nextUndo(history: readonly Step[], seat: Seat): Step | undefined {
  const latest = history.findLast(
    ({ undoable, by, commandId }) =>
      undoable && by === authorOf(seat) && stepsToUndo(history, commandId, seat).length > 0,
  );
  return latest && stepsToUndo(history, latest.commandId, seat)[0];
}

/** The steps that made an entry's result: its roll or play, and then each answer to it. */
export function stepsBehind(history: readonly Step[], entryId: number): Step[] {
  return history.filter(({ results, revertedBy }) => results.includes(entryId) && revertedBy === null);
}

/** The step that ended the turn before this one, leaving out the turns of those who have left the fight. */
export function lastTurnStep({ history, fight }: { history: readonly Step[]; fight: Fight | null }): Step | undefined {
  const start = history.findLastIndex(({ name }) => name.type === 'startFight');
  return history.findLast(
    ({ ended, revertedBy }, at) => at > start && ended && !revertedBy && byId(fight?.fighters ?? [], ended.turnId),
  );
}

/** The ids of the sheets or the entries that some steps changed or added. */
export function idsTouched(steps: readonly Step[], list: 'sheets' | 'entries'): string[] {
  const paths = steps.flatMap(({ touched }) => touched.map((path) => path.split('/')));
  return [...new Set(paths.flatMap(([first, id]) => (first === list && id) || []))];
}
