import { type Fighter, inJoiningOrder, newFighter, type Recruit } from '../../model/fight';
import { newLedger } from '../../model/health';
import { byId, newId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { refuse } from '../../model/refusal';
import type { Change } from '../change';
import { memberOf, sheetOf } from '../characters/members';
import { fighterName, fightOf, lastNumber, showFighters } from './fighters';

function copiesOf(change: Change, { id, count, hidden }: Recruit): Fighter[] {
  const member = memberOf(change, id);
  const { npc } = member;
  const { table, rules } = change;
  const { fighters, round } = fightOf(change);
  const earlier = fighters.filter(({ characterId }) => characterId === id);
  if (!npc && earlier.length > 0) return [];
  if (!member.present) change.rules.characters.settleMember(change, Object.assign(member, { present: true }).id);
  const first = lastNumber(earlier) + 1;
  const sheet = sheetOf(change, id);
  const health = (!npc && rules.fights.heroHealth(change, id)) || rules.fights.startingHealth(table, sheet);
  return Array.from({ length: npc ? count : 1 }, (_, index) => {
    const number = npc && first + count > 2 ? first + index : 0;
    const fighterId = npc ? newId(change.random) : id;
    // A hero who comes back to the fight has their ledger still.
    if (!byId(table.health, fighterId)) table.health.push(newLedger(fighterId, health));
    return {
      ...newFighter(fighterId, member, round),
      name: fighterName(member, { number, label: '' }),
      number,
      hidden: npc && hidden,
      ...(npc && { unmet: true }),
    };
  });
}

/** Adds fighters at the end of the order. */
export function enlist(change: Change, recruits: readonly Recruit[]): Fighter[] {
  const fight = fightOf(change);
  return inJoiningOrder(recruits, change.table.roster).flatMap((recruit) => {
    const joining = copiesOf(change, recruit);
    if (fight.fighters.push(...joining) > LIMITS.fighters) refuse('tooManyFighters');
    if (!recruit.hidden) showFighters(change, joining);

    return joining;
  });
}
