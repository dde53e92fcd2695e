import * as v from 'valibot';
import { DAMAGE_RULES } from '../../../rules/dice/attack';
import { LIMITS } from '../../model/limits';
import { Id, listOf, rowsOf } from '../../model/primitives';
import { CommonTable } from '../../model/table';
import { DiceAction } from './action';
import { DiceTemplate } from './sheet';
import { emptyTallies, Tallies } from './tally';

export const DiceTable = v.object({
  game: v.literal('dice'),
  ...CommonTable.entries,
  template: DiceTemplate,
  chainRaises: v.boolean(),
  damageRule: v.picklist(DAMAGE_RULES),
  /** By character, or in a fight by fighter. */
  openings: listOf(Id, LIMITS.characters + LIMITS.fighters),
  actions: rowsOf(DiceAction, Infinity),

  tallies: Tallies,
  secretTallies: Tallies,
});
export type DiceTable = v.InferOutput<typeof DiceTable>;

export function newDiceTable(base: CommonTable): DiceTable {
  return {
    game: 'dice',
    ...base,
    template: null,
    chainRaises: true,
    damageRule: 'margin',
    openings: [],
    actions: [],

    tallies: emptyTallies(),
    secretTallies: emptyTallies(),
  };
}
