import * as v from 'valibot';
import { countAttack, partiesTo, sheetsIn, takeAim } from '../../commands/aiming';
import { sheetOf } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { fighterOf } from '../../commands/fighters';
import { confirm, isMet } from '../../commands/open-actions';
import { gmOnly } from '../../commands/permissions';
import { Aim } from '../../model/attack';
import { byId, newId } from '../../model/ids';
import { Id } from '../../model/primitives';
import { parseOrRefuse, refuse } from '../../model/refusal';
import { weaponById } from '../model/ability';
import { newCardAction } from '../model/action';
import { CLASHES, clashOf, CombatStyle } from '../model/combat-style';
import { arm } from './attacks';
import { cardCommand } from './definition';

/** An NPC's attack is a defence for each target to play. */
export const npcAttack = cardCommand({
  schema: v.object({ type: v.literal('npcAttack'), actionId: Id, aim: Aim }),
  permits: gmOnly,
  reads: ({ aim }, table) => ({ sheets: sheetsIn(aim, table) }),
  apply(change, { actionId, aim: given }) {
    const { table } = change;
    if (isMet(table, actionId)) return;
    const { characterId, npc } = fighterOf(change, given.fighterId);
    if (!npc) refuse('rule', 'A player character attacks by playing a card.');
    const aim = takeAim(change, given, characterId, null);
    const { attacker, targets } = partiesTo(change, aim);
    const { attributeId } = clashOf(table.combat, weaponById(sheetOf(change, characterId), aim.weaponId), true);
    for (const [index, target] of targets.entries()) {
      if (target.health.value === 0) refuse('rule', `${target.name} is down.`);
      const action = {
        ...newCardAction(index === 0 ? actionId : newId(change.random), target.characterId),
        ruledId: attributeId,
      };
      arm(change, confirm(action), attacker, aim.weaponId, [target]);
      const prompted = aim.promptIds.includes(target.id);
      action.defends = {
        fighterId: target.id,
        attackerId: attacker.id,
        attacker: attacker.name,
        weapon: action.attack?.weapon ?? '',
        prompted,
      };
      table.actions.push(action);
    }
    countAttack(change, aim);
  },
});

export const setCombatStyle = cardCommand({
  schema: v.object({ type: v.literal('setCombatStyle'), change: v.partial(CombatStyle) }),
  undoable: true,
  permits: gmOnly,
  reads: readsNothing,
  apply({ table }, { change }) {
    const style = (table.combat = parseOrRefuse(CombatStyle, { ...table.combat, ...change }, 'Combat style'));
    const named = [
      style.heroDamageId,
      style.npcDamageId,
      style.protectionId,
      style.healthId,
      ...CLASHES.flatMap((each) => [style[each].attributeId, style[each].againstId]),
    ];
    if (named.some((id) => id !== null && !byId(table.attributes, id)))
      refuse('missing', 'The table has no such attribute.');
  },
});
