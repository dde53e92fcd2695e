import * as v from 'valibot';
import { byId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { nameOf } from '../../model/names';
import { PortraitPicture } from '../../model/picture';
import { Id, listOf, Name, whole } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { Mark, newMember } from '../../model/roster';
import type { CommonTable } from '../../model/table';
import { attach } from '../attachments';
import { command, readsReplied } from '../definition';
import { characterOwner, gmOnly } from '../permissions';
import { memberOf, saveSheet } from './members';

function requireRoom({ roster }: CommonTable): void {
  if (roster.filter(({ binned }) => !binned).length >= LIMITS.characters) {
    refuse('tooManyCharacters');
  }
}

/** A sheet of either game. The table's game parses the rest of it. */
export const SomeSheet = v.looseObject({ id: Id, name: Name });

export const addCharacter = command({
  schema: v.object({
    type: v.literal('addCharacter'),
    sheet: SomeSheet,
    npc: v.boolean(),
    wounds: v.optional(whole(0, LIMITS.handSize)),
    portrait: v.nullish(PortraitPicture),
  }),
  permits: (seat, { npc }) => seat.role === 'gm' || (seat.role === 'player' && seat.characterId === null && !npc),
  apply(change, { sheet, npc, wounds, portrait }) {
    const { table } = change;
    if (byId(table.roster, sheet.id)) refuse('characterExists');
    requireRoom(table);
    table.roster.push({ ...newMember(sheet, npc), portraitId: attach(change, 'picture', portrait) });
    saveSheet(change, sheet, wounds);
  },
});

const addCharacters = command({
  schema: v.object({
    type: v.literal('addCharacters'),
    sheets: listOf(SomeSheet, LIMITS.characters),
    /** The group of each sheet, in order. */
    groups: v.optional(listOf(Name, LIMITS.characters), []),
    npc: v.boolean(),
  }),
  permits: gmOnly,
  apply(change, { sheets, groups, npc }) {
    for (const [at, sheet] of sheets.entries()) {
      addCharacter.apply(change, { type: 'addCharacter', sheet, npc });
      memberOf(change, sheet.id).group = groups[at] ?? '';
    }
  },
});

const markCharacter = command({
  schema: v.object({ type: v.literal('mark'), characterId: Id, mark: Mark, value: v.boolean() }),
  permits: gmOnly,
  reads: readsReplied,
  apply(change, { characterId, mark, value }) {
    const { table } = change;
    const member = byId(table.roster, characterId) ?? refuse('characterUnknown');
    if (mark === 'binned' && member.binned && !value) requireRoom(table);
    member[mark] = value;

    change.rules.characters.settleMember(change, member.id);
  },
});

/** Storage deletes the sheet of whoever has left the roster. Their entries stay. */
const eraseCharacter = command({
  schema: v.object({ type: v.literal('eraseCharacter'), characterId: Id }),
  undo: 'nobody',
  permits: gmOnly,
  apply(change, { characterId }) {
    const { table } = change;
    const member = byId(table.roster, characterId);
    if (!member) return;
    if (!member.binned) refuse('notInBin', { name: nameOf(member) });
    table.roster = table.roster.filter((each) => each !== member);
    for (const encounter of table.encounters) encounter.foes = encounter.foes.filter(({ id }) => id !== characterId);
    // The history holds parts of their sheet, and could bring back an action or a hand of theirs.
    table.history = [];
    change.rules.characters.settleMember(change, characterId);
  },
});

const setPortrait = command({
  schema: v.object({ type: v.literal('setPortrait'), characterId: Id, picture: v.nullable(PortraitPicture) }),
  undo: 'anyone',
  permits: characterOwner,
  apply(change, { characterId, picture }) {
    memberOf(change, characterId).portraitId = attach(change, 'picture', picture);
  },
});

export const ROSTER_COMMANDS = [addCharacter, addCharacters, markCharacter, eraseCharacter, setPortrait] as const;
