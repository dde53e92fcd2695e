import * as v from 'valibot';
import type { Fighter } from './fight';
import { Standing } from './health';
import { LIMITS } from './limits';
import { Count, Id, listOf, Name, rowsOf } from './primitives';
import { DamageBonus } from './sheet';

const FighterIds = listOf(Id, LIMITS.fighters);

/** What makes an action an attack. */
export const Aim = v.object({
  fighterId: Id,
  targetIds: v.pipe(FighterIds, v.minLength(1, 'must name a target')),
  /** Null for no weapon. */
  weaponId: v.nullable(Id),
  /** The NPCs who attack after it in the same go, each with an action of its own. */
  allyIds: FighterIds,
  /** The player characters whom someone is seated at, and who are therefore asked to defend. */
  promptIds: listOf(Id, LIMITS.characters),
});
export type Aim = v.InferOutput<typeof Aim>;

/** What makes an action a defence. */
export const Defence = v.object({ fighterId: Id, attackerId: Id, attacker: Name, weapon: Name, prompted: v.boolean() });
export type Defence = v.InferOutput<typeof Defence>;

/** What an attack did to one target. */
export const Blow = v.object({
  /** The target's, as a fighter. */
  id: Id,
  characterId: Id,
  name: Name,
  npc: v.boolean(),
  /** Null until the target has defended. */
  hit: v.nullable(v.boolean()),
  /** Null where it is withheld. */
  damage: v.nullable(Count),
  /** How much of the damage came off, which is what a take-back returns. */
  lost: Count,
  /** Null while a hand has yet to be discarded from. */
  left: v.nullable(Standing),
  /** The GM changed the damage. */
  ruled: v.boolean(),
});
export type Blow = v.InferOutput<typeof Blow>;

export const CommonAttack = v.object({
  fightId: Id,
  attacker: Name,
  npc: v.boolean(),
  weapon: Name,
  /** The weapon's damage bonus. Null where it is withheld. */
  bonus: v.nullable(DamageBonus),
  blows: rowsOf(Blow, LIMITS.fighters),
});
export type CommonAttack = v.InferOutput<typeof CommonAttack>;

type Party = Pick<Fighter, 'id' | 'characterId' | 'name' | 'npc'>;

export function newBlow({ id, characterId, name, npc }: Party): Blow {
  return { id, characterId, name, npc, hit: null, damage: 0, lost: 0, left: null, ruled: false };
}

export function attackOf(entry: { id: number; attack?: CommonAttack }): CommonAttack | null {
  return entry.attack ?? null;
}

/** Whether any blow hit. Null while one waits for its defence. */
export function landed({ blows }: CommonAttack): boolean | null {
  return blows.some(({ hit }) => hit === null) ? null : blows.some(({ hit }) => hit);
}
