import * as v from 'valibot';
import { attackOf, awaitsDefence } from '../../model/attack';
import { byId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { EntryId, Id, listOf, whole } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { amendResult } from '../actions/target';
import { command } from '../definition';
import { gmOnly } from '../permissions';
import { fighterSheetIds, judgeAttack, strike } from './attacks';
import { fighterOf } from './fighters';
import { readsToHarm, tendFighter } from './health';

export const changeDamage = command({
  schema: v.object({
    type: v.literal('changeDamage'),
    entryId: EntryId,
    fighterId: Id,
    by: whole(-LIMITS.counter, LIMITS.counter),
  }),
  permits: gmOnly,
  reads: ({ entryId }, table) => readsToHarm(entryId, table),
  apply(change, { entryId, fighterId, by }) {
    const entry = amendResult(change, entryId);
    const attack = attackOf(entry) ?? refuse('notAnAttack');
    const blow = byId(attack.blows, fighterId) ?? refuse('notATarget');
    if (awaitsDefence(blow)) refuse('yetToDefend', { name: blow.name });
    const damage = Math.max(0, (blow.damage ?? 0) + by);
    if (damage === blow.damage) return;
    if (by > 0 && damage > LIMITS.damage) refuse('tooMuchDamage');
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
  permits: gmOnly,
  reads: ({ fighterIds }, table) => ({ sheets: fighterSheetIds(table, fighterIds) }),
  apply(change, { fighterIds, damage }) {
    if (damage > LIMITS.damage) refuse('tooMuchDamage');
    const changed = [...new Set(fighterIds)].filter((id) => tendFighter(change, fighterOf(change, id), damage));
    if (changed.length === 0) refuse(damage < 0 ? 'nothingToHeal' : 'noHealthLeft');
  },
});
