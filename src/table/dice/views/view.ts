import * as v from 'valibot';
import { DAMAGE_RULES } from '../../../rules/dice/attack';
import { fighterById } from '../../model/fight';
import { byId } from '../../model/ids';
import { Id } from '../../model/primitives';
import { unknownAmong } from '../../model/roster';
import { actionsFor, publicAction } from '../../views/action';
import { pick } from '../../views/pick';
import { CommonView } from '../../views/view';
import { DiceAction } from '../model/action';
import { DiceTemplate } from '../model/sheet';
import type { DiceTable } from '../model/table';
import { addTallies, Tallies } from '../model/tally';
import { publicSetup } from './entry';

export const DiceView = v.object({
  game: v.literal('dice'),
  ...CommonView.entries,
  template: DiceTemplate,
  chainRaises: v.boolean(),
  damageRule: v.picklist(DAMAGE_RULES),
  openings: v.array(Id),
  actions: v.array(DiceAction),
  tallies: Tallies,
});
export type DiceView = v.InferOutput<typeof DiceView>;

function publicTest(action: DiceAction, own: boolean, unnamed: readonly string[]): DiceAction {
  const { choice, entering } = action;
  return {
    ...publicAction(action, unnamed),
    choice:
      own && choice
        ? pick(choice, 'skillId', 'attributeId', 'toggles', 'inherent', 'soft', 'staticDice', 'kind')
        : null,
    ...pick(action, 'kind', 'lacking'),
    opponent: null,
    entering: own && entering ? { faces: entering.faces, setup: publicSetup(entering.setup, unnamed) } : null,
  };
}

export function diceView(table: DiceTable, base: CommonView): DiceView {
  return {
    game: 'dice',
    ...base,
    template: v.parse(DiceTemplate, table.template),
    ...pick(table, 'chainRaises', 'damageRule'),
    openings: table.openings.filter((id) => byId(base.roster, id) ?? fighterById(base.fight, id)),
    actions: base.gm
      ? table.actions
      : actionsFor(table.actions, base).map((action) =>
          publicTest(
            action,
            base.seat.role === 'player',
            unknownAmong(table.roster, [
              action.purpose.kind === 'answer' ? action.purpose.characterId : null,
              action.entering?.setup.characterId,
            ]),
          ),
        ),
    tallies: base.gm ? addTallies(table.tallies, table.secretTallies) : pick(table.tallies, 'app', 'real'),
  };
}
