import * as v from 'valibot';
import { Aim } from './attack';
import { EntryId, Id, Name } from './primitives';

/** Why an action was opened, which decides what its result does. */
export const Purpose = v.variant('kind', [
  /** Whatever the character does next. It holds only what the GM has ruled in advance. */
  v.object({ kind: v.literal('next') }),
  /** A player declared it, or the GM called for it. */
  v.object({ kind: v.literal('test') }),
  v.object({ kind: v.literal('attack'), ...v.omit(Aim, ['fighterId']).entries }),
  v.object({
    kind: v.literal('defence'),
    /** The attack's roll. With cards there is none, since an NPC plays no card. */
    entryId: v.nullable(EntryId),
    attackerId: Id,
    attacker: Name,
    weaponId: v.nullable(Id),
    weapon: Name,
    /** A seated player is asked for it. */
    prompted: v.boolean(),
  }),
  /** It opposes another character's roll. */
  v.object({ kind: v.literal('answer'), entryId: EntryId, characterId: v.nullable(Id), name: Name, skill: Name }),
  v.object({ kind: v.literal('contest'), entryId: EntryId, skill: Name, forOrder: v.boolean() }),
]);
export type Purpose = v.InferOutput<typeof Purpose>;

/** The purposes that respond to what someone else began. Such an action is not the character's own deed. */
export type Reply = Extract<Purpose, { kind: 'defence' | 'answer' | 'contest' }>;

export function isReply(purpose: Purpose | undefined): purpose is Reply {
  return purpose !== undefined && 'entryId' in purpose;
}

/** The entry that an action's result will go into, if it gets none of its own. */
export function repliedEntryId(purpose: Purpose | undefined): number | undefined {
  return (isReply(purpose) && purpose.entryId) || undefined;
}
