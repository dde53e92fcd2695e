import * as v from 'valibot';
import { LIMITS } from './limits';
import { Id, Name, rowsOf, whole } from './primitives';
import { DamageBonus } from './sheet';

/** A condition as the table lists it. */
export const ConditionKind = v.object({
  id: Id,
  name: Name,
  /** Null lasts until it is ended. */
  rounds: v.nullable(whole(1, LIMITS.rounds)),
  /** Below 0 it hinders. With cards it counts levels of difficulty. */
  modifier: whole(-LIMITS.conditionModifier, LIMITS.conditionModifier),
  /** What the modifier is with dice. */
  kind: v.picklist(['inherent', 'soft']),
  /** Dealt once a round. Below 0 it heals. */
  damage: DamageBonus,
});
export type ConditionKind = v.InferOutput<typeof ConditionKind>;

export const Condition = v.object({
  ...ConditionKind.entries,
  /** It was given during this turn of its fighter's, which does not count. */
  fresh: v.boolean(),
});
export type Condition = v.InferOutput<typeof Condition>;

export const Conditions = rowsOf(Condition, LIMITS.conditions);

/** A fighter's conditions after one of their turns. */
export function countedDown(conditions: readonly Condition[]): Condition[] {
  return conditions.flatMap((condition) => {
    const { rounds, fresh } = condition;
    if (fresh || rounds === null) return { ...condition, fresh: false };
    return rounds > 1 ? { ...condition, rounds: rounds - 1 } : [];
  });
}

export const USUAL_CONDITIONS: ConditionKind[] = [
  { id: 'dazed', name: 'Dazed', rounds: 1, modifier: -1, kind: 'inherent', damage: 0 },
  { id: 'prone', name: 'Prone', rounds: null, modifier: -1, kind: 'soft', damage: 0 },
  { id: 'frightened', name: 'Frightened', rounds: 2, modifier: -1, kind: 'soft', damage: 0 },
  { id: 'blinded', name: 'Blinded', rounds: 2, modifier: -2, kind: 'inherent', damage: 0 },
  { id: 'inspired', name: 'Inspired', rounds: 3, modifier: 1, kind: 'soft', damage: 0 },
  { id: 'held', name: 'Held', rounds: null, modifier: 0, kind: 'inherent', damage: 0 },
  { id: 'bleeding', name: 'Bleeding', rounds: 3, modifier: 0, kind: 'inherent', damage: 1 },
];
