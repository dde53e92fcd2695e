import * as v from 'valibot';
import { Count, FORMAT, Id, Name, Narration, Notes, rowsOf, whole } from './fields';
import { LIMITS } from './limits';

export const Difficulty = whole(1, LIMITS.diceDifficulty);

export const MemberSummary = v.object({ id: Id, name: Name, npc: v.boolean(), present: v.boolean() });
export type MemberSummary = v.InferOutput<typeof MemberSummary>;

const Member = v.object({ ...MemberSummary.entries, binned: v.boolean() });
export type Member = v.InferOutput<typeof Member>;

export function newMember({ id, name }: { id: string; name: string }, npc: boolean): Member {
  return { id, name, npc, present: true, binned: false };
}

/** An action that has no result yet. Once it has one, it is a log entry. */
export const ActionBase = v.object({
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
export type ActionBase = v.InferOutput<typeof ActionBase>;

export const TableBase = v.object({
  format: v.literal(FORMAT),
  id: Id,
  name: Name,
  /** The GM's own. */
  notes: Notes,
  binned: v.boolean(),
  /** Counts applied commands, so that a tab can tell when it has missed one. */
  revision: Count,
  lastEntryId: v.pipe(v.number(), v.minValue(0), v.maxValue(2 ** 30)),
  roster: v.pipe(
    rowsOf(Member, Infinity),
    v.check(
      (roster) => roster.filter(({ binned }) => !binned).length <= LIMITS.characters,
      `can hold at most ${LIMITS.characters} characters`,
    ),
  ),
});
export type TableBase = v.InferOutput<typeof TableBase>;

export function newActionBase(id: string, characterId: string | null): ActionBase & { entering: null } {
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

export function actionOf<A extends ActionBase>(actions: readonly A[], characterId: string | null): A | undefined {
  return actions.find((action) => action.characterId === characterId);
}
