import * as v from 'valibot';
import { Count, Id } from './primitives';

/** The call that an action or a result answers. The results of one call to several characters are a group test. */
export const Call = v.object({
  id: Id,
  /** How many characters were called. */
  size: Count,
  /** The clocks that a success and a failure fill. */
  successId: v.nullable(Id),
  failureId: v.nullable(Id),
});
export type Call = v.InferOutput<typeof Call>;

/** What a call says when the GM gave it no words. A result does not repeat it. */
export const PLAIN_CALL = 'The GM calls for a test';

/** A clock may be hidden, so players are not told what a call will fill. */
export function publicCall({ id, size }: Call): Call {
  return { id, size, successId: null, failureId: null };
}
