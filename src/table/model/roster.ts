import * as v from 'valibot';
import type { Recruit } from './fight';
import { byId } from './ids';
import { Id, Name } from './primitives';

export const MemberSummary = v.object({
  id: Id,
  name: Name,
  npc: v.boolean(),
  present: v.boolean(),
  /** Whether players are told an NPC's name. */
  known: v.boolean(),
  /** The GM's heading for them in the roster, or empty. */
  group: Name,
});
export type MemberSummary = v.InferOutput<typeof MemberSummary>;

export const Member = v.object({ ...MemberSummary.entries, binned: v.boolean(), portraitId: v.nullable(Id) });
export type Member = v.InferOutput<typeof Member>;

export function newMember({ id, name }: { id: string; name: string }, npc: boolean): Member {
  return { id, name, npc, present: true, known: false, group: '', binned: false, portraitId: null };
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

/** Whether an id names a player character who is not in the bin. */
export function isHero(roster: readonly Member[], characterId: string | null): boolean {
  const member = byId(roster, characterId);
  return member !== undefined && !member.npc && !member.binned;
}

/** Whether an id names a character who has been deleted or erased. */
export function isGone(roster: readonly Member[], characterId: string | null | undefined): boolean {
  return typeof characterId === 'string' && byId(roster, characterId)?.binned !== false;
}

/** Which of these characters players may not know by name. One who has been erased may have been unknown. */
export function unknownAmong(
  roster: readonly MemberSummary[],
  ids: readonly (string | null | undefined)[] = [],
): string[] {
  return ids
    .filter((id) => typeof id === 'string')
    .filter((id) => {
      const member = byId(roster, id);
      return !member || unknownIds([member]).length > 0;
    });
}

/** The player characters who are present, as recruits for a fight. */
export function partyOf(roster: readonly MemberSummary[]): Recruit[] {
  return roster.filter(({ npc, present }) => present && !npc).map(({ id }) => ({ id, count: 1, hidden: false }));
}

export function npcNamed(roster: readonly MemberSummary[], name: string): MemberSummary | undefined {
  return roster.find((member) => member.npc && member.name === name);
}
