import * as v from 'valibot';
import { Aim, Defence } from './attack';
import { LIMITS } from './limits';
import { EntryId, Id, Name, Narration, whole } from './primitives';

export const Difficulty = whole(0, LIMITS.difficulty);

/** An action that has no result yet. Once it has one, it is a log entry. */
export const CommonAction = v.object({
  id: Id,
  /** Null for dice that only the GM handles: the GM's own, or an NPC's answer. */
  characterId: v.nullable(Id),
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
  /** The test that this action answers, and whose that is. */
  answers: v.nullable(
    v.object({
      entryId: EntryId,
      characterId: v.nullable(Id),
      name: Name,
      skill: Name,
      /** It is one roll of a contest. For a fight's order, it names its fighter. */
      contest: v.optional(v.object({ placesId: v.nullable(Id) })),
    }),
  ),
  aim: v.nullable(Aim),
  defends: v.nullable(Defence),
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
    stage: 'declared',
    words: '',
    suggestedId: null,
    ruledId: null,
    difficulty: null,
    revealed: false,
    secret: false,
    answers: null,
    aim: null,
    defends: null,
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

/** Nobody has put it into words, and it answers no other test: it is only what the GM has set in the picker. */
export function isUnspoken(action: CommonAction): boolean {
  return action.words === '' && !action.answers && !action.defends;
}
