import * as v from 'valibot';
import { attackOf, type Blow, type CommonAttack, landed } from '../model/attack';
import type { CommonEntry, CommonResult } from '../model/entry';
import type { Fighter } from '../model/fight';
import { standingOf } from '../model/health';
import { byId } from '../model/ids';
import { LIMITS } from '../model/limits';
import { EntryId, Id, listOf, whole } from '../model/primitives';
import { refuse } from '../model/refusal';
import type { Change } from './change';
import { command, readsToAmend } from './definition';
import { fighterOf, followHero, logFighter } from './fighters';
import { gmOnly } from './permissions';
import { amendResult } from './target';

type Target = Pick<Blow, 'characterId' | 'npc'>;

/** Deals damage, or with less than 0 returns it, and gives how much that came to. A player character's outlasts the fight. */
function harm(
  change: Change,
  { characterId, npc }: Target,
  fighter: Fighter | undefined,
  damage: number,
  entryId: number,
): number {
  const gone = byId(change.table.roster, characterId)?.binned !== false;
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

export const changeDamage = command({
  schema: v.object({
    type: v.literal('changeDamage'),
    entryId: EntryId,
    fighterId: Id,
    by: whole(-LIMITS.counter, LIMITS.counter),
  }),
  permits: gmOnly,
  reads: readsToAmend,
  apply(change, { entryId, fighterId, by }) {
    const entry = amendResult(change, entryId);
    const attack = attackOf(entry) ?? refuse('invalid', 'That entry is not an attack.');
    const blow = byId(attack.blows, fighterId) ?? refuse('missing', 'That fighter was not a target.');
    if (blow.hit === null) refuse('rule', `${blow.name} has yet to defend.`);
    const damage = Math.max(0, (blow.damage ?? 0) + by);
    if (damage === blow.damage) return;
    strike(change, entryId, attack, blow, damage > 0 ? damage : null);
    blow.ruled = true;
    judgeAttack(entry, attack);
  },
});

/** Damage by hand, or with less than 0 healing. */
export const tend = command({
  schema: v.object({
    type: v.literal('tend'),
    fighterIds: listOf(Id, LIMITS.fighters),
    damage: whole(-LIMITS.counter, LIMITS.counter),
  }),
  undoable: true,
  permits: gmOnly,
  reads: ({ fighterIds }, { fight }) => ({
    sheets: fight?.fighters.filter(({ id, npc }) => !npc && fighterIds.includes(id)).map(({ id }) => id),
  }),
  apply(change, { fighterIds, damage }) {
    for (const fighter of [...new Set(fighterIds)].map((id) => fighterOf(change, id))) {
      const { npc } = fighter;
      if (!npc && change.rules.tendHero) change.rules.tendHero(change, fighter.characterId, damage);
      else {
        const amount = Math.abs(harm(change, fighter, fighter, damage, 0));
        logFighter(change, fighter, {
          type: 'health',
          npc,
          healed: damage < 0,
          amount,
          left: standingOf(fighter.health),
        });
      }
    }
  },
});
