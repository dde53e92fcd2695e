import * as v from 'valibot';
import { Conditions } from './condition';
import { byId } from './ids';
import { LIMITS } from './limits';
import { nameOf } from './names';
import { Count, Id, listOf, Name, rowsOf, whole } from './primitives';
import { Counter } from './sheet';

export const FightSide = v.picklist(['heroes', 'foes']);
export type FightSide = v.InferOutput<typeof FightSide>;

export const Fighter = v.object({
  /** A player character's is their own id. Copies of an NPC share `characterId`. */
  id: Id,
  characterId: Id,
  name: Name,
  /** Which copy it is, or 0 for one that came alone. */
  number: Count,
  /** What the GM calls this copy, in place of its name and number. */
  label: Name,
  npc: v.boolean(),
  side: FightSide,
  hidden: v.boolean(),
  /** Players have never seen it, so its number may yet change. */
  unmet: v.optional(v.literal(true)),
  /** The counters of an NPC's sheet that this copy has changed. */
  counters: rowsOf(v.pick(Counter, ['id', 'value'])),
  conditions: Conditions,
  /** The attack that they used last. */
  readied: v.nullable(v.object({ skillId: v.nullable(Id), weaponId: v.nullable(Id) })),
  /** The latest round in which they have had their turn, or were passed over. */
  actedIn: Count,
});
export type Fighter = v.InferOutput<typeof Fighter>;

/** A turn belongs to a fighter, not to a place in the order. */
export const Turn = v.object({ round: Count, turnId: v.nullable(Id) });
export type Turn = v.InferOutput<typeof Turn>;

export function sameTurn(a: Turn | null | undefined, b: Turn | null | undefined): boolean {
  return a?.round === b?.round && a?.turnId === b?.turnId;
}

export const FightOptions = v.object({
  /** The next turn follows an attack by itself. */
  follow: v.boolean(),
  /** The GM rolls real dice for those who defend at once. */
  realDice: v.boolean(),
  /** Each round has a new order: with dice by a roll of this skill, and with cards by lot. */
  newOrder: v.nullable(v.object({ skill: Name, attribute: Name })),
});
export type FightOptions = v.InferOutput<typeof FightOptions>;

export const Fight = v.object({
  id: Id,
  ...Turn.entries,
  ...FightOptions.entries,
  fighters: rowsOf(Fighter, LIMITS.fighters),
  /** What the acting fighter has done in this turn. */
  progress: v.picklist(['nothing', 'acted', 'attacked']),
  /** The NPCs who attacked along in this turn. Their turns end with it. */
  allyIds: listOf(Id, LIMITS.fighters),
});
export type Fight = v.InferOutput<typeof Fight>;

/** So many copies of a character, to join a fight. */
export const Recruit = v.object({ id: Id, count: whole(1, LIMITS.fighters), hidden: v.boolean() });
export type Recruit = v.InferOutput<typeof Recruit>;

/** The NPCs of a fight that the GM has prepared. */
export const Encounter = v.object({ id: Id, name: Name, foes: rowsOf(Recruit, LIMITS.fighters) });
export type Encounter = v.InferOutput<typeof Encounter>;

/** An encounter's foes, without any who is in the bin or has become a player character. */
export function presentFoes(
  { foes }: Pick<Encounter, 'foes'>,
  seated: readonly { id: string; npc: boolean }[],
): Recruit[] {
  return foes.filter(({ id }) => byId(seated, id)?.npc);
}

export function fighterById<F extends { id: string }>(
  fight: { fighters: readonly F[] } | null,
  id: string | null | undefined,
): F | undefined {
  return byId(fight?.fighters ?? [], id);
}

/** The fighter who makes a character's action: of an NPC's copies, the acting one, or else the first that players see. */
export function fighterFor<F extends Pick<Fighter, 'id' | 'characterId' | 'hidden'>>(
  fight: { turnId: string | null; fighters: readonly F[] } | null,
  characterId: string | null,
): F | undefined {
  const copies = fight?.fighters.filter((fighter) => fighter.characterId === characterId) ?? [];
  return byId(copies, fight?.turnId) ?? copies.find(({ hidden }) => !hidden) ?? copies[0];
}

/** A counter of an NPC's sheet, as one copy has it. */
export function counterOf({ counters }: Pick<Fighter, 'counters'>, counter: Counter): Counter {
  return { ...counter, ...byId(counters, counter.id) };
}

/** The order in which recruits join a fight: player characters as the roster has them, then NPCs. */
export function inJoiningOrder(
  recruits: readonly Recruit[],
  roster: readonly { id: string; npc: boolean }[],
): Recruit[] {
  const place = ({ id }: Recruit): number =>
    byId(roster, id)?.npc ? roster.length : roster.findIndex((member) => member.id === id);
  return recruits.toSorted((a, b) => place(a) - place(b));
}

/** A fighter as they join, with their turn in this round still to come. */
export function newFighter(id: string, member: { id: string; name: string; npc: boolean }, round: number): Fighter {
  const { npc } = member;
  return {
    id,
    characterId: member.id,
    name: nameOf(member),
    number: 0,
    label: '',
    npc,
    side: npc ? 'foes' : 'heroes',
    hidden: false,
    counters: [],
    conditions: [],
    readied: null,
    actedIn: round - 1,
  };
}
