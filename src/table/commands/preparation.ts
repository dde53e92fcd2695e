import * as v from 'valibot';
import { sum } from '../../rules/chance';
import { sameName } from '../log/fold';
import { same } from '../model/difference';
import { Encounter } from '../model/fight';
import { byId, newId, withRow } from '../model/ids';
import { LIMITS } from '../model/limits';
import { withSuffix } from '../model/names';
import { PortraitPicture } from '../model/picture';
import { Id, listOf, Name, rowsOf } from '../model/primitives';
import { parseOrRefuse, refuse } from '../model/refusal';
import { isHero } from '../model/roster';
import type { CommonTable } from '../model/table';
import { CharacterIds } from './actions/open-actions';
import type { Reads } from './change';
import { memberOf, saveSheet } from './characters/members';
import { addCharacter, SomeSheet } from './characters/roster';
import { command } from './definition';
import { gmOnly } from './permissions';

const setTemplate = command({
  schema: v.object({ type: v.literal('setTemplate'), template: v.unknown() }),
  permits: gmOnly,
  apply({ table, rules }, { template }) {
    table.template = parseOrRefuse(rules.schemas.template, template, 'Template');
  },
});

const setGroup = command({
  schema: v.object({ type: v.literal('setGroup'), characterIds: CharacterIds, group: Name }),
  permits: gmOnly,
  apply(change, { characterIds, group }) {
    for (const id of characterIds) memberOf(change, id).group = group.trim();
  },
});

export function keepEncounter(table: CommonTable, encounter: Encounter): void {
  table.encounters = withRow(table.encounters, encounter);
  if (table.encounters.length > LIMITS.rows) refuse('tooManyEncounters');
}

const saveEncounter = command({
  schema: v.object({ type: v.literal('saveEncounter'), encounter: Encounter }),
  permits: gmOnly,
  apply({ table }, { encounter }) {
    if (encounter.foes.some(({ id }) => !byId(table.roster, id))) refuse('characterUnknown');
    if (sum(encounter.foes.map(({ count }) => count)) > LIMITS.fighters) refuse('tooManyFighters');
    const { id, name } = encounter;
    const renamed = byId(table.encounters, id)?.name !== name;
    if (renamed && table.encounters.some((each) => each.id !== id && sameName(each.name, name)))
      refuse('encounterNameTaken', { name });
    keepEncounter(table, encounter);
  },
});

const deleteEncounter = command({
  schema: v.object({ type: v.literal('deleteEncounter'), encounterId: Id }),
  permits: gmOnly,
  apply({ table }, { encounterId }) {
    table.encounters = table.encounters.filter(({ id }) => id !== encounterId);
  },
});

const Copies = v.object({
  type: v.literal('addCopies'),
  npcs: listOf(v.object({ sheet: SomeSheet, group: Name, portrait: v.nullish(PortraitPicture) }), LIMITS.characters),
  /** Their foes are named by the ids in `npcs`. */
  encounters: rowsOf(Encounter),
});

function namesakes({ npcs }: v.InferOutput<typeof Copies>, { roster }: CommonTable): Reads {
  const names = new Set(npcs.map(({ sheet }) => sheet.name));
  return { sheets: roster.filter(({ npc, binned, name }) => npc && !binned && names.has(name)).map(({ id }) => id) };
}

/** Numbers a copy whose name is taken. Null if the same encounter is already here. */
function nameForCopy({ encounters }: CommonTable, { name, foes }: Omit<Encounter, 'id'>): string | null {
  for (let number = 1; ; number++) {
    const tried = number === 1 ? name : withSuffix(name, ` (${number})`);
    const taken = encounters.filter((each) => sameName(each.name, tried));
    if (taken.length === 0) return tried;
    if (taken.some((each) => same(each.foes, foes))) return null;
  }
}

/** Takes in NPCs and encounters from another table. What is already here, unchanged, is not added twice. */
const addCopies = command({
  schema: Copies,
  permits: gmOnly,
  reads: namesakes,
  apply(change, { npcs, encounters }) {
    const { table, random, read } = change;
    const idsHere = new Map<string, string>();
    const unmatched = new Set(read.sheets.filter(({ id }) => !isHero(table.roster, id)));
    for (const { sheet, group, portrait } of npcs) {
      const twin = [...unmatched].find((each) => each.name === sheet.name && same(each, { ...sheet, id: each.id }));
      const id = twin?.id ?? newId(random);
      idsHere.set(sheet.id, id);
      if (twin) unmatched.delete(twin);
      else {
        addCharacter.apply(change, { type: 'addCharacter', sheet: { ...sheet, id }, npc: true, portrait });
        memberOf(change, id).group = group;
      }
    }
    for (const { name, foes: named } of encounters) {
      const foes = named.map((foe) => ({
        ...foe,
        id: idsHere.get(foe.id) ?? refuse('encounterIncomplete'),
      }));
      const free = nameForCopy(table, { name, foes });
      if (free !== null) keepEncounter(table, { id: newId(random), name: free, foes });
    }
  },
});

/** Replaces a whole sheet with a newer copy. The character keeps their seat, hand and log. */
const updateCharacter = command({
  schema: v.object({ type: v.literal('updateCharacter'), sheet: SomeSheet }),
  permits: gmOnly,
  reads: ({ sheet }) => ({ sheets: [sheet.id] }),
  apply: (change, { sheet }) => saveSheet(change, sheet),
});

export const PREPARATION_COMMANDS = [
  setTemplate,
  setGroup,
  saveEncounter,
  deleteEncounter,
  addCopies,
  updateCharacter,
] as const;
