import * as v from 'valibot';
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
