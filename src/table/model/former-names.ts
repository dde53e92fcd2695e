import * as v from 'valibot';
import { Id, Name, Time } from './primitives';

/** What a character, page, clock, encounter or attribute used to be called, so that a link to that name still finds it. */
export const FormerName = v.object({ id: Id, name: Name });
export type FormerName = v.InferOutput<typeof FormerName>;

/** Oldest first. `at` is when the latest key of that renaming was typed. */
export const FormerNames = v.array(v.object({ ...FormerName.entries, at: Time }));
