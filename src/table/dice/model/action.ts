import * as v from 'valibot';
import { CommonAction, newCommonAction } from '../../model/action';
import { Id, listOf, Name, whole } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { Choice, Dice, Kind, Setup, NO_SKILL, skillOf } from './setup';
import type { DiceSheet } from './sheet';

/** Far more faces than a legal pool ever shows, even with every reroll and raise. */
export const MOST_FACES = 1000;

/** With dice, a difficulty of 0 could not be missed. */
export function requireDifficulty(difficulty: number | null): void {
  if (difficulty === 0) refuse('zeroDifficulty');
}

export const Face = whole(1, 12);

/** A character with a choice of test, or nameless dice. A player character with no choice makes their own. */
export const Opponent = v.object({
  characterId: v.nullable(Id),
  choice: v.nullable(Choice),
  dice: Dice,
  /** The GM rolls real dice for an NPC or a nameless opponent. */
  real: v.boolean(),
});
export type Opponent = v.InferOutput<typeof Opponent>;

export const DiceAction = v.object({
  ...CommonAction.entries,
  /** What was declared or called for. Its skill is the action's, whatever a tray holds. */
  choice: v.nullable(Choice),
  /** A skill or an attribute that the GM called for, and that the sheet lacks. */
  lacking: listOf(Name),
  /** The kind of test that the GM called for, or that an answer must match. */
  kind: v.nullable(Kind),
  opponent: v.nullable(Opponent),
  entering: v.nullable(v.object({ setup: Setup, faces: listOf(Face, MOST_FACES) })),
});
export type DiceAction = v.InferOutput<typeof DiceAction>;

export function newDiceAction(id: string, characterId: string | null): DiceAction {
  return { ...newCommonAction(id, characterId), choice: null, lacking: [], kind: null, opponent: null };
}

/** A called character who lacks the skill rolls without one, unless their player picks another. */
export function lacksCalledSkill(action: DiceAction | undefined): boolean {
  return action?.call !== undefined && action.choice?.skillId === NO_SKILL.id;
}

/** The skill that an action was declared or called with, while that is still on the sheet. */
export function fixedSkillId(action: DiceAction | undefined, sheet: DiceSheet): string | undefined {
  return lacksCalledSkill(action) ? undefined : skillOf(sheet, action?.choice?.skillId)?.id;
}

/** An action as it was before its result: real dice wait for their last face again. */
export function unrolled(action: DiceAction): DiceAction {
  const { entering } = action;
  return { ...action, entering: entering && { ...entering, faces: entering.faces.slice(0, -1) } };
}
