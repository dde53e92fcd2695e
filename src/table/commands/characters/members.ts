import { byId, withRow } from '../../model/ids';
import { nameOf } from '../../model/names';
import { refuse } from '../../model/refusal';
import type { Member } from '../../model/roster';
import { type Change, type GameShapes, requireDeclared } from '../change';

export function memberOf(change: Change, characterId: string): Member {
  const member = byId(change.table.roster, characterId);
  return member && !member.binned ? member : refuse('characterGone');
}

/** To a player an NPC is as good as gone, so that the refusal gives none away. */
export function heroOf(change: Change, characterId: string): Member {
  const member = memberOf(change, characterId);
  return member.npc ? refuse('characterGone') : member;
}

/** A sheet as it now stands, if this command has it. */
export function knownSheet<G extends GameShapes>({ read, written }: Change<G>, id: string): G['sheet'] | undefined {
  return byId(written.sheets, id) ?? byId(read.sheets, id);
}

export function sheetOf<G extends GameShapes>(change: Change<G>, characterId: string): G['sheet'] {
  requireDeclared(change.declared.sheets, characterId);
  const member = memberOf(change, characterId);
  return knownSheet(change, member.id) ?? refuse('sheetUnreadable', { name: nameOf(member) });
}

export function saveSheet(change: Change, given: unknown, wounds?: number): void {
  const sheet = change.rules.characters.acceptSheet(change, given, wounds);
  change.written.sheets = withRow(change.written.sheets, sheet);
  memberOf(change, sheet.id).name = sheet.name;
}
