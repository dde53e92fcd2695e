import type { Aim, CommonAttack } from '../model/attack';
import type { CommonResult } from '../model/entry';
import type { Fighter } from '../model/fight';
import { byId } from '../model/ids';
import { refuse } from '../model/refusal';
import type { CommonTable } from '../model/table';
import type { Change } from './change';
import { fighterOf, fightOf, showFighters } from './fighters';
import { catchUp } from './turns';

/** The sheets of everyone in an attack. */
export function sheetsIn(aim: Aim | null | undefined, { fight }: CommonTable): string[] {
  const ids = aim ? [aim.fighterId, ...aim.targetIds] : [];
  return fight?.fighters.filter(({ id }) => ids.includes(id)).map(({ characterId }) => characterId) ?? [];
}

export function partiesTo(change: Change, aim: Aim): { attacker: Fighter; targets: Fighter[] } {
  return { attacker: fighterOf(change, aim.fighterId), targets: aim.targetIds.map((id) => fighterOf(change, id)) };
}

/** Checks an attack as it is made. Everyone in it comes out of hiding, and it is the one that is ready next time. */
export function takeAim(change: Change, given: Aim, characterId: string, skillId: string | null): Aim {
  const fight = fightOf(change);
  const aim = { ...given, targetIds: [...new Set(given.targetIds)], ...(change.seat.role !== 'gm' && { allyIds: [] }) };
  const { attacker, targets } = partiesTo(change, aim);
  if (attacker.characterId !== characterId) refuse('forbidden', 'That is another fighter’s attack.');
  if (attacker.health.value === 0) refuse('rule', `${attacker.name} is down.`);
  if (targets.includes(attacker)) refuse('rule', 'A fighter cannot be their own target.');
  catchUp(change, attacker.id);
  for (const fighter of [attacker, ...targets]) showFighters(change, [fighter]);
  for (const id of aim.allyIds) fighterOf(change, id).spentIn = fight.round;
  attacker.readied = { skillId, weaponId: aim.weaponId };
  return aim;
}

/** An attack is made. The acting fighter has attacked once the last NPC of the same go has. */
export function countAttack(change: Change, { fighterId, allyIds }: Aim): void {
  const fight = fightOf(change);
  const { npc, spentIn } = fighterOf(change, fighterId);

  const along = npc && spentIn === fight.round && byId(fight.fighters, fight.turnId)?.npc === true;
  fight.attacked ||= allyIds.length === 0 && (fighterId === fight.turnId || along);
}

/** An attack needs no narration, unless its player put it into words. */
export function asAttack<E extends CommonResult>(entry: E, attack: CommonAttack): E {
  return Object.assign(entry, { name: attack.attacker, attack, narration: entry.words ? null : '' });
}
