import * as v from 'valibot';
import { type CommonAction, Difficulty } from './action';
import { Call } from './call';
import { Filled } from './clock';
import { TableEvent } from './event';
import { LIMITS } from './limits';
import { Count, EntryId, Id, listOf, Name, Narration, Time } from './primitives';
import type { Seat } from './seat';

const OUTCOMES = ['success', 'failure', 'stalemate', 'automatic'] as const;

export const CommonEntry = v.object({
  id: EntryId,
  at: Time,
  characterId: v.nullable(Id),
  name: Name,
  struck: v.boolean(),
  /** The NPCs in it whom players did not know, and read of as “an opponent”. */
  unnamed: listOf(Id, LIMITS.characters),
  /** It is between the GM and this hero's player. */
  privateTo: v.optional(v.object({ id: Id, name: Name })),
});
export type CommonEntry = v.InferOutput<typeof CommonEntry>;

export const CommonResult = v.object({
  ...CommonEntry.entries,
  /** The id of the action that had this result. */
  actionId: Id,
  words: Narration,
  difficulty: v.nullable(Difficulty),
  revealed: v.boolean(),
  /** Null until judged. */
  outcome: v.nullable(v.picklist(OUTCOMES)),
  /** Null until the GM narrates; empty if the GM skipped it. */
  narration: v.nullable(Narration),
  /** It waits in the GM's queue until it is judged: a player made it, or it has lost its opponent. */
  queued: v.boolean(),
  call: v.optional(Call),
  filled: v.optional(Filled),
});
export type CommonResult = v.InferOutput<typeof CommonResult>;

export function commonResult(base: CommonEntry, action: CommonAction, seat: Seat): CommonResult {
  return {
    ...base,
    actionId: action.id,
    words: action.words,
    difficulty: action.difficulty,
    revealed: action.revealed,
    outcome: null,
    narration: null,
    queued: seat.role !== 'gm',
    ...(action.call && { call: action.call }),
  };
}

const SECRET_STEP = 2 ** -20;

/** Public entries count 1, 2, 3. Secret ones take fractions between them, and so leave no gap for a player to see. */
export function nextEntryId(lastId: number, secret: boolean): number {
  return secret ? lastId + SECRET_STEP : Math.floor(lastId) + 1;
}

/** The kinds of entry that both games have. */
export const SHARED_ENTRIES = [
  v.object({ ...CommonResult.entries, kind: v.literal('granted') }),
  v.object({ ...CommonEntry.entries, kind: v.picklist(['note', 'scene', 'passage', 'clue']), text: Narration }),
  v.object({
    ...CommonEntry.entries,
    kind: v.literal('recap'),
    session: Count,
    text: Narration,
    experience: Count,
    rested: v.boolean(),
  }),
  v.object({ ...CommonEntry.entries, kind: v.literal('event'), event: TableEvent }),
] as const;
export type SharedEntry = v.InferOutput<(typeof SHARED_ENTRIES)[number]>;

export function isResult<E extends CommonEntry>(entry: E): entry is Extract<E, CommonResult> {
  return 'outcome' in entry;
}

export function succeeded({ outcome }: Pick<CommonResult, 'outcome'>): boolean {
  return outcome === 'success' || outcome === 'automatic';
}

export function isSecretEntry({ id }: CommonEntry): boolean {
  return !Number.isInteger(id);
}
