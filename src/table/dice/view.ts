import * as v from 'valibot';
import { byId, Id } from '../fields';
import { actionsFor, publicAction, ViewBase } from '../view-base';
import { DiceAction, type DiceTable } from './table';
import { addTallies, Tallies } from './tally';

export const DiceView = v.object({
  game: v.literal('dice'),
  ...ViewBase.entries,
  chainRaises: v.boolean(),
  openings: v.array(Id),
  actions: v.array(DiceAction),
  tallies: Tallies,
});
export type DiceView = v.InferOutput<typeof DiceView>;

export function diceView(table: DiceTable, base: ViewBase): DiceView {
  const own = base.seat.role === 'player';
  const publicTest = (action: DiceAction): DiceAction => ({
    ...publicAction(action),
    choice: own ? action.choice : null,
    kind: action.kind,
    opponent: null,
    answers: action.answers,
    entering: own && !action.entering?.secret ? action.entering : null,
  });
  return {
    game: 'dice',
    ...base,
    chainRaises: table.chainRaises,
    openings: table.openings.filter((id) => byId(base.roster, id)),
    actions: base.gm ? table.actions : actionsFor(table.actions, base).map(publicTest),
    tallies: base.gm ? addTallies(table.tallies, table.secretTallies) : table.tallies,
  };
}
