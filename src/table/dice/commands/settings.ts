import * as v from 'valibot';
import { DAMAGE_RULES } from '../../../rules/dice/attack';
import { gmOnly } from '../../commands/permissions';
import { diceCommand } from './definition';

export const setChainRaises = diceCommand({
  schema: v.object({ type: v.literal('setChainRaises'), chainRaises: v.boolean() }),
  permits: gmOnly,
  apply({ table }, { chainRaises }) {
    table.chainRaises = chainRaises;
  },
});

export const setDamageRule = diceCommand({
  schema: v.object({ type: v.literal('setDamageRule'), damageRule: v.picklist(DAMAGE_RULES) }),
  permits: gmOnly,
  apply({ table }, { damageRule }) {
    table.damageRule = damageRule;
  },
});
