import type { Fighter, Recruit } from '../model/fight';
import { newId } from '../model/ids';
import { LIMITS } from '../model/limits';
import { refuse } from '../model/refusal';
import { type Change, memberOf, sheetOf } from './change';
import { fighterName, fightOf, followHero, lastNumber, showFighters } from './fighters';

function copiesOf(change: Change, { id, count, hidden }: Recruit): Fighter[] {
  const member = memberOf(change, id);
  const { npc } = member;
  const earlier = fightOf(change).fighters.filter(({ characterId }) => characterId === id);
  if (!npc && earlier.length > 0) return [];
  if (!member.present) change.rules.settleMember(change, Object.assign(member, { present: true }).id);
  const first = lastNumber(earlier) + 1;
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
      ...(npc && { unmet: true }),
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
  return recruits
    .toSorted((a, b) => place(a) - place(b))
    .flatMap((recruit) => {
      const joining = copiesOf(change, recruit);
      if (fight.fighters.push(...joining) > LIMITS.fighters)
        refuse('invalid', `A fight can hold at most ${LIMITS.fighters} fighters.`);
      if (!recruit.hidden) showFighters(change, joining);
      for (const fighter of joining) followHero(change, fighter);
      return joining;
    });
}
