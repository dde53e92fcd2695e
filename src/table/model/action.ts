import * as v from 'valibot';
import { Call } from './call';
import { sameTurn, Turn } from './fight';
import { LIMITS } from './limits';
import { EntryId, Id, Narration, whole } from './primitives';
import { Purpose } from './purpose';

export const Difficulty = whole(0, LIMITS.difficulty);

/** An action that has no result yet. Once it has one, it is a log entry. */
export const CommonAction = v.object({
  id: Id,
  /** Null for dice that only the GM handles: the GM's own, or an NPC's answer. */
  characterId: v.nullable(Id),
  /** Which fighter makes it, since an NPC's copies share a character. */
  fighterId: v.nullable(Id),
  purpose: Purpose,
  /** The turn that an attack or a defence belongs to. */
  turn: v.nullable(Turn),
  /** An action is set once the GM has had any say in it. */
  stage: v.picklist(['declared', 'set']),
  words: Narration,
  suggestedId: v.nullable(Id),
  /** The attribute as the GM confirmed or overruled it. */
  ruledId: v.nullable(Id),
  difficulty: v.nullable(Difficulty),
  revealed: v.boolean(),
  /** It is for a secret roll, so its character's player does not see it. */
  secret: v.boolean(),

  call: v.optional(Call),
  /** Real dice or cards that are being typed in. Each game gives this its own shape. */
  entering: v.nullable(v.object({})),
});
export type CommonAction = v.InferOutput<typeof CommonAction>;

/** How a command names an action: by the id that its sender gave it or saw, never by whose it is. */
export const ActionRef = v.object({
  id: Id,
  characterId: Id,
  /** It began as a draft in a tray, so the table opens it if it has not met it yet. */
  opens: v.boolean(),
  secret: v.boolean(),
});
export type ActionRef = v.InferOutput<typeof ActionRef>;

/** An action that is over, with the entry that it became. One that was cancelled has none. */
export const ClosedAction = v.object({ id: Id, entryId: v.nullable(EntryId) });

export function newCommonAction(id: string, characterId: string | null): CommonAction & { entering: null } {
  return {
    id,
    characterId,
    fighterId: null,
    purpose: { kind: 'next' },
    turn: null,
    stage: 'declared',
    words: '',
    suggestedId: null,
    ruledId: null,
    difficulty: null,
    revealed: false,
    secret: false,

    entering: null,
  };
}

/** The attribute that the player suggested, if the GM ruled for another. */
export function overruledName(
  action: CommonAction | undefined,
  attributes: readonly { id: string; name: string }[],
): string | null {
  if (!action?.ruledId || action.ruledId === action.suggestedId) return null;
  return attributes.find(({ id }) => id === action.suggestedId)?.name ?? null;
}

/** An attack or a defence from a turn that is over. It stays open, but holds up nothing. */
export function isLeftOver({ turn }: CommonAction, fight: Turn | null): boolean {
  return turn !== null && !sameTurn(turn, fight);
}
