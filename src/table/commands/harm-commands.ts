import * as v from 'valibot';
import { attackOf } from '../model/attack';
import { standingOf } from '../model/health';
import { byId } from '../model/ids';
import { LIMITS } from '../model/limits';
import { EntryId, Id, listOf, whole } from '../model/primitives';
import { refuse } from '../model/refusal';
import { command, readsToAmend } from './definition';
import { fighterOf, logFighter } from './fighters';
import { harm, judgeAttack, strike } from './harm';
import { gmOnly } from './permissions';
import { amendResult } from './target';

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
