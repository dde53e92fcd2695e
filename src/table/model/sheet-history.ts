import * as v from 'valibot';
import { Difference, differencesBetween, overwrite } from './difference';
import { LIMITS } from './limits';
import { Count, EntryId, Id, Name, Notes, rowsOf, Time } from './primitives';
import type { Seat } from './seat';
import type { CommonSheet } from './sheet';
import { spliceBetween } from './text-patch';

/** What one command, or one run of typing, did to a sheet. */
export const PastChange = v.object({
  /** Counts this sheet's changes, from 1. */
  number: Count,
  at: Time,
  /** The character whose player did it, or null for the GM. */
  by: v.nullable(v.object({ id: Id, name: Name })),
  /** The type of the command. */
  cause: Name,
  differences: v.array(Difference),
  /** What turns the notes back. A difference would hold all of them, twice. */
  notes: v.optional(v.object({ start: Count, end: Count, text: Notes })),
});
export type PastChange = v.InferOutput<typeof PastChange>;

/** Where one sheet's changes are. They lie in attachments of a few each, so that a command rewrites only the newest. */
export const SheetHistory = v.object({
  /** The character's. */
  id: Id,
  /** Oldest first. A part is secret if its changes were made to an NPC. */
  parts: rowsOf(v.object({ id: Id, count: Count, secret: v.boolean() }), LIMITS.sheetChanges),
  /** How many times a part has been written, so that each has a new id. */
  writes: Count,
  /** The line in the GM's log that this player's next change to a score may join, and when one last did. */
  line: v.nullable(v.object({ entryId: EntryId, at: Time })),
});
export type SheetHistory = v.InferOutput<typeof SheetHistory>;

/** A player reads nothing from before the character was last an NPC. */
export function partsFor(history: SheetHistory | undefined, seat: Seat): string[] {
  const parts = history?.parts ?? [];
  return parts.slice(seat.role === 'gm' ? 0 : parts.findLastIndex(({ secret }) => secret) + 1).map(({ id }) => id);
}

/** The changes in some parts, newest first. A part that cannot be read cuts off those before it. */
export function changesInParts(parts: readonly (PastChange[] | undefined)[]): PastChange[] {
  const readable = parts.slice(parts.lastIndexOf(undefined) + 1);
  return readable
    .flatMap((part) => part ?? [])
    .slice(-LIMITS.sheetChanges)
    .reverse();
}

export function contentOf(before: CommonSheet, after: CommonSheet): Pick<PastChange, 'differences' | 'notes'> {
  return {
    differences: differencesBetween({ ...before, notes: '' }, { ...after, notes: '' }, []),
    ...(before.notes !== after.notes && { notes: spliceBetween(after.notes, before.notes) }),
  };
}

/** A sheet as it was before its latest change. A history may have come from a file, so the result has to be parsed. */
export function sheetBefore<S extends CommonSheet>(sheet: S, { differences, notes }: PastChange): S {
  const earlier = structuredClone({ ...sheet, notes: '' });
  for (const difference of differences) overwrite(earlier, difference);
  const text = notes ? sheet.notes.slice(0, notes.start) + notes.text + sheet.notes.slice(notes.end) : sheet.notes;
  return { ...earlier, notes: text };
}
