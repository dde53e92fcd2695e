import { folded } from '../log/fold';
import { heroIds } from '../model/roster';
import type { Seat } from '../model/seat';
import type { Sheet } from '../sheet';
import type { Table } from '../table';

const MOST_SUGGESTED = 300;

/** Whose skills a seat may be told of. A player is never told an NPC's. */
export function skillSources({ roster }: Table, { role }: Seat): string[] {
  if (role === 'screen') return [];
  return role === 'gm' ? roster.filter(({ binned }) => !binned).map(({ id }) => id) : heroIds(roster);
}

/** The commonest names, each once, in alphabetical order: the order must not tell who has which. */
export function skillNames(sheets: readonly Sheet[]): string[] {
  const names = sheets.flatMap(({ skills }) => skills.map(({ name }) => name.trim())).filter(Boolean);
  const tally = new Map<string, { name: string; uses: number }>();
  for (const name of names) {
    const known = tally.get(folded(name));
    tally.set(folded(name), { name: known?.name ?? name, uses: (known?.uses ?? 0) + 1 });
  }
  return [...tally.values()]
    .sort((a, b) => b.uses - a.uses)
    .slice(0, MOST_SUGGESTED)
    .map(({ name }) => name)
    .sort((a, b) => a.localeCompare(b));
}
