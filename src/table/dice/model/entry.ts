import * as v from 'valibot';
import { DAMAGE_RULES } from '../../../rules/dice/attack';
import { ORIGINS } from '../../../rules/dice/die';
import { Blow, CommonAttack } from '../../model/attack';
import { CommonResult } from '../../model/entry';
import { byId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { Count, Id, listOf, Name, rowsOf, whole } from '../../model/primitives';
import { Face, MOST_FACES, Opponent } from './action';
import { Setup } from './setup';
import { SidesSchema } from './sheet';

const Die = v.pipe(
  v.object({
    sides: SidesSchema,
    origin: v.picklist(ORIGINS),
    faces: listOf(Face, LIMITS.soft + 1),
    parent: v.nullable(whole(0, MOST_FACES)),
  }),
  v.check(
    ({ sides, faces }) => faces.length > 0 && faces.every((face) => face <= sides),
    'must show faces that the die has',
  ),
);

/** One pool's roll, step by step. It has no dice if only its value was typed in. */
export const Side = v.object({
  ...Setup.entries,
  dice: listOf(Die, MOST_FACES),
  passes: listOf(listOf(whole(0, LIMITS.pool), LIMITS.soft), LIMITS.soft),
  value: Count,
  real: v.boolean(),
});
export type Side = v.InferOutput<typeof Side>;

const DiceAttack = v.object({
  ...CommonAttack.entries,
  damageRule: v.picklist(DAMAGE_RULES),
  /** A target with no Defense skill rolls no defence. */
  blows: rowsOf(v.object({ ...Blow.entries, defence: v.nullable(Side) }), LIMITS.fighters),
});
export type DiceAttack = v.InferOutput<typeof DiceAttack>;

export const RollEntry = v.object({
  ...CommonResult.entries,
  kind: v.literal('roll'),
  secret: v.boolean(),
  side: Side,
  /** Who opposes the test. `answer` is null until they have rolled. */
  opponent: v.nullable(v.object({ ...Opponent.entries, name: Name })),
  answer: v.nullable(Side),
  struckAnswers: listOf(Side),
  attack: v.optional(DiceAttack),
  /** The latest answer that was an action of its own, and in an attack the target that gave it. */
  answered: v.nullable(v.object({ actionId: Id, fighterId: v.nullable(Id) })),
});
export type RollEntry = v.InferOutput<typeof RollEntry>;

/** The answer that can be taken back alone: of an attack's defences, the latest that someone rolled or typed. */
export function lastAnswer({ answer, attack, answered }: RollEntry): Side | null {
  return answer ?? byId(attack?.blows ?? [], answered?.fighterId)?.defence ?? null;
}

/** The pools that have been rolled against a test. */
export function answersIn({ answer, attack }: RollEntry): Side[] {
  return [answer, ...(attack?.blows.map(({ defence }) => defence) ?? [])].filter((side) => side !== null);
}
