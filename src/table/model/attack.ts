import * as v from 'valibot';
import type { Fighter } from './fight';
import { Standing } from './health';
import { LIMITS } from './limits';
import { Count, Id, listOf, Name, rowsOf } from './primitives';
import { DamageBonus } from './sheet';

const FighterIds = listOf(Id, LIMITS.fighters);

/** Who attacks whom, and with what. */
export const Aim = v.object({
  fighterId: Id,
  targetIds: v.pipe(FighterIds, v.minLength(1, 'must name a target')),
  /** Null for no weapon. */
  weaponId: v.nullable(Id),
  /** The NPCs who attack the same targets along with it, which uses their turns. */
  allyIds: FighterIds,
  /** The player characters whom someone is seated at, and who are therefore asked to defend. */
  promptIds: listOf(Id, LIMITS.characters),
});
export type Aim = v.InferOutput<typeof Aim>;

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
  /** Only on a hit from before format 3 that dealt more than the target had: the most that taking it back returns. */
  mostLost: v.optional(Count),
  /** The fight ended or the target left before the defence, so it is neither a hit nor a miss. */
  unanswered: v.boolean(),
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
  return { id, characterId, name, npc, hit: null, damage: 0, unanswered: false, left: null, ruled: false };
}

export function attackOf(entry: { id: number; attack?: CommonAttack }): CommonAttack | null {
  return entry.attack ?? null;
}

export function awaitsDefence({ hit, unanswered }: Blow): boolean {
  return hit === null && !unanswered;
}

/** Whether any blow hit. Null while one waits for its defence, or if none was ever answered. */
export function landed({ blows }: CommonAttack): boolean | null {
  if (blows.some(awaitsDefence) || blows.every(({ unanswered }) => unanswered)) return null;
  return blows.some(({ hit }) => hit);
}
