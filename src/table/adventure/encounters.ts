import { sum } from '../../rules/chance';
import { sameName } from '../log/fold';
import type { Encounter, Recruit } from '../model/fight';
import { byId } from '../model/ids';
import { LIMITS } from '../model/limits';
import { Name } from '../model/primitives';
import { parseOrRefuse, refuseLocally } from '../model/refusal';
import { singularsOf } from '../scenes/encounter-link';
import { quotedIfNeeded, unquoted } from './quotes';

type Npcs = readonly { id: string; name: string }[];

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const LINE = new RegExp(`^(${QUOTED}|[^:]+):(.*)$`, 's');
/** The closing quote is optional, so that a line without one is still read in one pass. */
const BETWEEN_COMMAS = new RegExp(`(?:${QUOTED}?|[^,"])+`, 'g');
/** `#2` picks the second of several NPCs with one name. */
const FOE = /^(?:(\d+) +)?(.*?)(?: #(\d+))?( \(hidden\))?$/s;

function readFoe(npcs: Npcs, written: string): Recruit {
  const [, count = 1, spelt = '', which = 1, hidden] = FOE.exec(written.trim()) ?? [];
  const name = unquoted(spelt);
  const npc =
    npcs.filter((each) => each.name === name)[Number(which) - 1] ??
    npcs.find((each) => [name, ...singularsOf(name)].some((form) => sameName(each.name, form))) ??
    refuseLocally(`No NPC in this file is called “${name}”.`);
  return { id: npc.id, count: Number(count), hidden: hidden !== undefined };
}

/** `Name: 1 Troll, 3 Goblin (hidden)` */
export function readEncounterLine(npcs: Npcs, line: string): Omit<Encounter, 'id'> {
  if (line.length > LIMITS.notes) refuseLocally('Its line is too long for an encounter.');
  const [, name = '', list = ''] = LINE.exec(line.trim()) ?? refuseLocally('Write an encounter as Name: 3 Goblin.');
  const foes = (list.match(BETWEEN_COMMAS) ?? []).map((foe) => readFoe(npcs, foe));
  if (foes.some(({ count }) => count === 0) || sum(foes.map(({ count }) => count)) > LIMITS.fighters)
    refuseLocally(`An encounter has 1 to ${LIMITS.fighters} foes.`);
  if (foes.some((foe) => byId(foes, foe.id) !== foe)) refuseLocally('An encounter names each NPC once.');
  return { name: parseOrRefuse(Name, unquoted(name), 'Its name'), foes };
}

export function encounterLine(npcs: Npcs, { name, foes }: Omit<Encounter, 'id'>): string {
  const written = foes.map(({ id, count, hidden }) => {
    const called = byId(npcs, id)?.name ?? '';
    const which = npcs.filter((each) => each.name === called).findIndex((each) => each.id === id) + 1;
    return ` ${count} ${quotedIfNeeded(called)}${which > 1 ? ` #${which}` : ''}${hidden ? ' (hidden)' : ''}`;
  });
  return `${quotedIfNeeded(name)}:${written.join(',')}`;
}
