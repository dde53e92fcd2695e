import * as v from 'valibot';
import { Id, Name } from './primitives';

export const MemberSummary = v.object({
  id: Id,
  name: Name,
  npc: v.boolean(),
  present: v.boolean(),
  /** Whether players are told an NPC's name. */
  known: v.boolean(),
});
export type MemberSummary = v.InferOutput<typeof MemberSummary>;

export const Member = v.object({ ...MemberSummary.entries, binned: v.boolean() });
export type Member = v.InferOutput<typeof Member>;

export function newMember({ id, name }: { id: string; name: string }, npc: boolean): Member {
  return { id, name, npc, present: true, known: false, binned: false };
}

/** What the roster can switch on or off for a character. */
export const Mark = v.picklist(['npc', 'present', 'known', 'binned']);
export type Mark = v.InferOutput<typeof Mark>;

/** The NPCs whose names players must not read. */
export function unknownIds(roster: readonly MemberSummary[]): string[] {
  return roster.filter(({ npc, known }) => npc && !known).map(({ id }) => id);
}

export function heroIds(roster: readonly Member[]): string[] {
  return roster.filter(({ npc, binned }) => !npc && !binned).map(({ id }) => id);
}
