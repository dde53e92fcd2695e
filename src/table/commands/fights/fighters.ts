import type { TableEvent } from '../../model/event';
import { type Fight, type Fighter, fighterFor } from '../../model/fight';
import { byId } from '../../model/ids';
import { nameOf, withSuffix } from '../../model/names';
import { refuse } from '../../model/refusal';
import { type Member, unknownAmong } from '../../model/roster';
import type { CommonTable } from '../../model/table';
import type { Change } from '../change';
import { memberOf } from '../characters/members';
import { newEntry } from '../entries';

export function fightOf({ table }: Change): Fight {
  return table.fight ?? refuse('fightOver');
}

/** A player who names a hidden fighter gets the refusal for a missing one, which gives nothing away. */
export function fighterOf(change: Change, fighterId: string): Fighter {
  const fighter = byId(fightOf(change).fighters, fighterId);
  return fighter && (!fighter.hidden || change.seat.role === 'gm') ? fighter : refuse('fighterGone');
}

/** Logs an event under a fighter's name. Only the GM sees a hidden fighter's. */
export function logFighter(
  change: Change,
  fighter: Fighter,
  event: TableEvent,
  secret: boolean = fighter.hidden,
): void {
  change.written.entries.push({
    ...newEntry(change, fighter.characterId, secret),
    name: fighter.name,
    kind: 'event',
    event,
  });
}

/** Which of these characters players may not know by name: an unknown NPC, or one who would act as a hidden fighter. */
export function unseenAmong({ roster, fight }: CommonTable, ids: readonly (string | undefined)[]): string[] {
  const hidden = ids.flatMap((id) => (id !== undefined && fighterFor(fight, id)?.hidden ? id : []));
  return [...new Set([...unknownAmong(roster, ids), ...hidden])];
}

export function fighterName(member: Member, { number, label }: Pick<Fighter, 'number' | 'label'>): string {
  return label || withSuffix(nameOf(member), number === 0 ? '' : ` ${number}`);
}

/** Shows copies of one character. They are numbered as players meet them, so that no number betrays a hidden one. */
export function showFighters(change: Change, shown: readonly Fighter[]): void {
  const [first] = shown;
  if (!first?.npc) return;
  const member = Object.assign(memberOf(change, first.characterId), { known: true });
  const copies = fightOf(change).fighters.filter(({ characterId }) => characterId === member.id);
  const strangers = [...new Set([...shown, ...copies])].filter(({ unmet }) => unmet);
  const last = lastNumber(copies.filter(({ unmet }) => !unmet));
  if (first.unmet)
    for (const [index, copy] of strangers.entries()) {
      copy.number = last + index === 0 && shown.length === 1 ? 0 : last + index + 1;
      copy.name = fighterName(member, copy);
    }
  for (const fighter of shown) {
    fighter.hidden = false;
    delete fighter.unmet;
  }
}

export function lastNumber(copies: readonly Fighter[]): number {
  return Math.max(0, ...copies.map(({ number }) => number || 1));
}
