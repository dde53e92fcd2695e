import * as v from 'valibot';
import { LIMITS } from './limits';
import { Id, Narration, whole } from './primitives';

export const Difficulty = whole(1, LIMITS.diceDifficulty);

/** An action that has no result yet. Once it has one, it is a log entry. */
export const CommonAction = v.object({
  id: Id,
  /** Null for dice that only the GM handles: a secret roll, or an NPC's answer. */
  characterId: v.nullable(Id),
  /** An action is set once the GM has had any say in it. */
  stage: v.picklist(['declared', 'set']),
  words: Narration,
  suggestedId: v.nullable(Id),
  /** The attribute as the GM confirmed or overruled it. */
  ruledId: v.nullable(Id),
  difficulty: v.nullable(Difficulty),
  revealed: v.boolean(),
  /** Real dice or cards that are being typed in. Each game gives this its own shape. */
  entering: v.nullable(v.object({})),
});
export type CommonAction = v.InferOutput<typeof CommonAction>;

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
    entering: null,
  };
}

export function actionOf<A extends CommonAction>(actions: readonly A[], characterId: string | null): A | undefined {
  return actions.find((action) => action.characterId === characterId);
}

/** The attribute that the player suggested, if the GM ruled for another. */
export function overruledName(
  action: CommonAction | undefined,
  attributes: readonly { id: string; name: string }[],
): string | null {
  if (!action?.ruledId || action.ruledId === action.suggestedId) return null;
  return attributes.find(({ id }) => id === action.suggestedId)?.name ?? null;
}
