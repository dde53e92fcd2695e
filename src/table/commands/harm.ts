import { attackOf, type Blow, type CommonAttack, landed } from '../model/attack';
import type { CommonEntry, CommonResult } from '../model/entry';
import type { Fighter } from '../model/fight';
import { standingOf } from '../model/health';
import { byId } from '../model/ids';
import { isGone } from '../model/roster';
import type { Change } from './change';
import { followHero } from './fighters';

type Target = Pick<Blow, 'characterId' | 'npc'>;

/** Deals damage, or with less than 0 returns it, and gives how much that came to. A player character's outlasts the fight. */
export function harm(
  change: Change,
  { characterId, npc }: Target,
  fighter: Fighter | undefined,
  damage: number,
  entryId: number,
): number {
  const gone = isGone(change.table.roster, characterId);
  const own = npc || gone || damage === 0 ? null : change.rules.harmHero(change, characterId, damage, entryId);
  if (!fighter) return own ?? 0;
  followHero(change, fighter);
  if (own !== null) return own;
  const { value, max } = fighter.health;
  fighter.health.value = Math.min(max, Math.max(0, value - damage));
  return value - fighter.health.value;
}

function targetOf({ table: { fight } }: Change, attack: CommonAttack, blow: Blow): Fighter | undefined {
  return fight?.id === attack.fightId ? byId(fight.fighters, blow.id) : undefined;
}

/** Sets a blow's damage, or with null makes it a miss. The target's health follows. */
export function strike(change: Change, entryId: number, attack: CommonAttack, blow: Blow, damage: number | null): void {
  const fighter = targetOf(change, attack, blow);
  const [was, now] = [blow.damage ?? 0, damage ?? 0];
  // Damage past the last point of health never came off, so lowering it returns nothing.
  const more = now > was ? now - was : Math.min(0, now - blow.lost);
  blow.lost = Math.min(now, blow.lost + harm(change, blow, fighter, more, entryId));
  const paysLater = !blow.npc && change.rules.isOwing !== undefined;
  const left = fighter && damage !== null && !paysLater ? standingOf(fighter.health) : null;
  Object.assign(blow, { hit: damage !== null, damage: damage ?? 0, left });
}

/** An attack succeeds if any blow hits. A defence played against one succeeds if none does. */
export function judgeAttack(entry: Pick<CommonResult, 'outcome'>, attack: CommonAttack & { defended?: boolean }): void {
  const hit = landed(attack);
  entry.outcome = hit === null ? null : hit === Boolean(attack.defended) ? 'failure' : 'success';
}

export function withdrawAttack(change: Change, entry: CommonEntry): void {
  const attack = attackOf(entry);
  for (const blow of attack?.blows ?? [])
    if (attack) harm(change, blow, targetOf(change, attack, blow), -blow.lost, entry.id);
}
