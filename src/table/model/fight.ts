import * as v from 'valibot';
import { Conditions } from './condition';
import { Health } from './health';
import { byId } from './ids';
import { LIMITS } from './limits';
import { Count, Id, listOf, Name, rowsOf, whole } from './primitives';

export const FightSide = v.picklist(['heroes', 'foes']);
export type FightSide = v.InferOutput<typeof FightSide>;

export const Fighter = v.object({
  /** A player character's is their own id. Copies of an NPC share `characterId`. */
  id: Id,
  characterId: Id,
  name: Name,
  /** Which copy it is, or 0 for one that came alone. */
  number: Count,
  npc: v.boolean(),
  side: FightSide,
  hidden: v.boolean(),
  /** Players have never seen it, so its number may yet change. */
  unmet: v.optional(v.literal(true)),
  /** A player character's follows their sheet or hand. */
  health: Health,
  conditions: Conditions,
  /** The attack that they used last. */
  readied: v.nullable(v.object({ skillId: v.nullable(Id), weaponId: v.nullable(Id) })),
  /** The round in which they attacked along with another, and so had their turn. */
  spentIn: Count,
});
export type Fighter = v.InferOutput<typeof Fighter>;

/** A turn belongs to a fighter, not to a place in the order. */
export const Turn = v.object({ round: Count, turnId: v.nullable(Id) });
export type Turn = v.InferOutput<typeof Turn>;

export const FightOptions = v.object({
  /** The next turn follows an attack by itself. */
  follow: v.boolean(),
  /** The GM rolls real dice for those who defend at once. */
  realDice: v.boolean(),
});
export type FightOptions = v.InferOutput<typeof FightOptions>;

export const Fight = v.object({
  id: Id,
  ...Turn.entries,
  ...FightOptions.entries,
  fighters: rowsOf(Fighter, LIMITS.fighters),
  /** The acting fighter has attacked in this turn. */
  attacked: v.boolean(),
  /** The highest round so far. Going back and on again does not begin it twice. */
  reached: Count,
  /** The latest turns, each with the conditions that its end counted down, as they were. */
  past: listOf(v.object({ ...Turn.entries, counted: listOf(v.object({ id: Id, conditions: Conditions })) })),
});
export type Fight = v.InferOutput<typeof Fight>;

/** So many copies of a character, to join a fight. */
export const Recruit = v.object({ id: Id, count: whole(1, LIMITS.fighters), hidden: v.boolean() });
export type Recruit = v.InferOutput<typeof Recruit>;

/** The NPCs of a fight that the GM has prepared. */
export const Encounter = v.object({ id: Id, name: Name, foes: rowsOf(Recruit, LIMITS.fighters) });
export type Encounter = v.InferOutput<typeof Encounter>;

/** An encounter's foes, without any who is in the bin or has become a player character. */
export function readyFoes(
  { foes }: Pick<Encounter, 'foes'>,
  seated: readonly { id: string; npc: boolean }[],
): Recruit[] {
  return foes.filter(({ id }) => byId(seated, id)?.npc);
}

/** As much of a fight as the table and every view of it have alike. */
export interface Lineup<F> {
  turnId: string | null;
  fighters: readonly F[];
}
export type Affected = Pick<Fighter, 'id' | 'characterId' | 'name' | 'hidden' | 'conditions'>;

/** The fighter that a character's own action is made by: of an NPC's copies, the acting one or else the first in sight. */
export function fighterFor<F extends Affected>(fight: Lineup<F> | null, characterId: string | null): F | undefined {
  const copies = fight?.fighters.filter((fighter) => fighter.characterId === characterId) ?? [];
  return byId(copies, fight?.turnId) ?? copies.find(({ hidden }) => !hidden) ?? copies[0];
}

/** The next turn of a fighter who is `able` in its round, with those passed over. Null if nobody is. */
export function turnAfter<F extends { id: string }>(
  { round, turnId, fighters }: Turn & Lineup<F>,
  able: (fighter: F, round: number) => boolean,
): { round: number; fighter: F; passed: F[] } | null {
  const rest = fighters.slice(fighters.findIndex(({ id }) => id === turnId) + 1);
  const turns = [...rest, ...fighters].map((fighter, index) => ({
    fighter,
    round: index < rest.length ? round : round + 1,
  }));
  const at = turns.findIndex((turn) => able(turn.fighter, turn.round));
  const next = turns[at];
  return next ? { ...next, passed: rest.slice(0, at) } : null;
}

/** While a hidden fighter acts, players see the turn that would have come had it not been there. */
export function publicTurn(fight: Fight): Turn {
  if (!byId(fight.fighters, fight.turnId)?.hidden) return { round: fight.round, turnId: fight.turnId };
  const next = turnAfter(fight, takesOpenTurn);
  return { round: next?.round ?? fight.round, turnId: next?.fighter.id ?? null };
}

export function takesOpenTurn(fighter: Fighter, round: number): boolean {
  return !fighter.hidden && takesTurn(fighter, round);
}

export function takesTurn({ health, spentIn }: Fighter, round: number): boolean {
  return health.value > 0 && spentIn !== round;
}
