import * as v from 'valibot';
import { DAMAGE_RULES } from '../../../rules/dice/attack';
import { readsNothing } from '../../commands/definition';
import { gmOnly } from '../../commands/permissions';
import { diceCommand } from './definition';

export const setChainRaises = diceCommand({
  schema: v.object({ type: v.literal('setChainRaises'), chainRaises: v.boolean() }),
  permits: gmOnly,
  reads: readsNothing,
  apply({ table }, { chainRaises }) {
    table.chainRaises = chainRaises;
  },
});

export const setDamageRule = diceCommand({
  schema: v.object({ type: v.literal('setDamageRule'), damageRule: v.picklist(DAMAGE_RULES) }),
  permits: gmOnly,
  reads: readsNothing,
  apply({ table }, { damageRule }) {
    table.damageRule = damageRule;
  },
});
