import type { MemberSummary } from '../../table/model/roster';

/** A character with no group is listed by what they are. */
export function headingOf({ group, npc }: MemberSummary): string {
  return group || (npc ? 'NPCs' : 'Player characters');
}

export function groupsOf(roster: readonly MemberSummary[]): string[] {
  return [...new Set(roster.map(({ group }) => group))]
    .filter(Boolean)
    .sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
}

/** The roster under its headings: player characters, then the GM's groups, then the other NPCs. */
export function underHeadings(roster: readonly MemberSummary[]): { heading: string; members: MemberSummary[] }[] {
  return [...new Set(['Player characters', ...groupsOf(roster), 'NPCs'])]
    .map((heading) => ({ heading, members: roster.filter((member) => headingOf(member) === heading) }))
    .filter(({ members }) => members.length > 0);
}
