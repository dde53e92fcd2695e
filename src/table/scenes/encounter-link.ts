import { sum } from '../../rules/chance';
import type { Recruit } from '../model/fight';
import { byId, withRow } from '../model/ids';
import { LIMITS } from '../model/limits';
import { type Link, missing } from './link';
import { byFormerName, byName, type Names } from './names';
import { readEncounter } from './syntax';

const SINGULARS = [
  [/s\b/i, ''],
  [/s$/i, ''],
  [/es\b/i, ''],
  [/ies\b/i, 'y'],
  [/ves\b/i, 'f'],
  [/ves\b/i, 'fe'],
  [/men\b/i, 'man'],
] as const;

export function singularsOf(name: string): string[] {
  return SINGULARS.map(([plural, one]) => name.replace(plural, one));
}

function npcNamed(names: Names, name: string): string | undefined {
  const { npcs } = names;
  const forms = [name, ...singularsOf(name)];
  const found = [...forms.map((form) => byName(npcs, form)), ...forms.map((form) => byFormerName(names, npcs, form))];
  return found.find(Boolean)?.id;
}

/** `3 Goblins`, or `Troll` for one. An NPC whose name starts with a number is found first. */
export function readFoe(names: Names, written: string): { id: string | undefined; name: string; count: number } {
  const [, count = '1', name = written] = (!npcNamed(names, written) && /^(\d+)\s*[x×]?\s+(.+)$/.exec(written)) || [];
  return { id: npcNamed(names, name), name, count: Number(count) };
}

/** An encounter that is spelt out in its link. */
export function encounterLink(names: Names, target: string): Link | null {
  const written = readEncounter(target);
  if (!written) return null;
  let foes: Recruit[] = [];
  for (const { id, name, count } of written.foes.map((foe) => readFoe(names, foe))) {
    if (id === undefined) return missing(written.name, `No NPC is called “${name}”.`);
    if (count > 0) foes = withRow(foes, { id, count: count + (byId(foes, id)?.count ?? 0), hidden: false });
  }
  const total = sum(foes.map(({ count }) => count));
  return total === 0 || total > LIMITS.fighters
    ? missing(written.name, `An encounter has 1 to ${LIMITS.fighters} foes.`)
    : { kind: 'encounter', name: written.name, foes };
}
