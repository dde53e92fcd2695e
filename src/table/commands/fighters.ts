import type { TableEvent } from '../model/event';
import type { Fight, Fighter, Recruit } from '../model/fight';
import { byId, newId } from '../model/ids';
import { LIMITS } from '../model/limits';
import { nameOf } from '../model/names';
import { refuse } from '../model/refusal';
import type { Member } from '../model/roster';
import { type Change, memberOf, newEntry, sheetOf } from './change';

export function fightOf({ table }: Change): Fight {
  return table.fight ?? refuse('missing', 'The fight is over.');
}

/** To a player, a hidden fighter is as absent as one who never came. */
export function fighterOf(change: Change, fighterId: string): Fighter {
  const fighter = byId(fightOf(change).fighters, fighterId);
  return fighter && (!fighter.hidden || change.seat.role === 'gm')
    ? fighter
    : refuse('missing', 'That fighter is no longer in the fight.');
}

/** What befalls a hidden fighter is logged for the GM alone. */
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

export function fighterName(member: Member, number: number): string {
  const suffix = number === 0 ? '' : ` ${number}`;
  return (
    Array.from(nameOf(member))
      .slice(0, LIMITS.name - suffix.length)
      .join('') + suffix
  );
}

export function showFighter(change: Change, fighter: Fighter): void {
  fighter.hidden = false;
  if (fighter.npc) memberOf(change, fighter.characterId).known = true;
}

function copiesOf(change: Change, { id, count, hidden }: Recruit): Fighter[] {
  const member = memberOf(change, id);
  const { npc } = member;
  const earlier = fightOf(change).fighters.filter(({ characterId }) => characterId === id);
  if (!npc && earlier.length > 0) return [];
  if (!member.present) change.rules.settleMember(change, Object.assign(member, { present: true }).id);
  const first = Math.max(0, ...earlier.map(({ number }) => number || 1)) + 1;
  const health = change.rules.startingHealth(change.table, sheetOf(change, id));
  return Array.from({ length: npc ? count : 1 }, (_, index) => {
    const number = npc && first + count > 2 ? first + index : 0;
    return {
      id: npc ? newId(change.random) : id,
      characterId: id,
      name: fighterName(member, number),
      number,
      npc,
      side: npc ? 'foes' : 'heroes',
      hidden: npc && hidden,
      health: { ...health },
      conditions: [],
      readied: null,
      spentIn: 0,
    };
  });
}

/** Adds fighters at the end of the order: player characters as the roster has them, then NPCs. */
export function enlist(change: Change, recruits: readonly Recruit[]): Fighter[] {
  const fight = fightOf(change);
  const place = ({ id }: Recruit): number => {
    const member = memberOf(change, id);
    return member.npc ? change.table.roster.length : change.table.roster.indexOf(member);
  };
  const joining = recruits.toSorted((a, b) => place(a) - place(b)).flatMap((recruit) => copiesOf(change, recruit));
  if (fight.fighters.push(...joining) > LIMITS.fighters)
    refuse('invalid', `A fight can hold at most ${LIMITS.fighters} fighters.`);
  for (const fighter of joining) {
    if (!fighter.hidden) showFighter(change, fighter);
    followHero(change, fighter);
  }
  return joining;
}

/** Brings a player character's health on the board up to date. */
export function followHero(change: Change, fighter: Fighter): void {
  if (!fighter.npc) fighter.health = change.rules.heroHealth(change, fighter.characterId) ?? fighter.health;
}
