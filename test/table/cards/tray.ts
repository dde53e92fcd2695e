import { weaponById } from '../../../src/table/cards/model/ability';
import { againstOf, inBlow, termsOf } from '../../../src/table/cards/model/judging';
import { attackIn, defenceAgainst, planAttack } from '../../../src/table/cards/plans/attack';
import { blowProspect } from '../../../src/table/cards/plans/chances';
import { plannedOpposition } from '../../../src/table/cards/plans/opposition';
import { planPlay } from '../../../src/table/cards/plans/play';
import { byId } from '../../../src/table/model/ids';
import { aimOf } from '../../../src/table/plans/aiming';
import { currentAction } from '../../../src/table/plans/current-action';
import { draft, refTo } from '../sit';

/** What the GM's tray shows for a hero's next play, and the command that it would send. */
export function tray(at, characterId, held = {}, action = currentAction(at.view(), characterId, undefined)) {
  const [view, sheet] = [at.view(), at.sheet(characterId)];
  const plan = planPlay(view, sheet, action, held);
  const parties = attackIn(view, plan);
  const attack = parties && planAttack(view, parties, at.sheet);
  const opposition = plannedOpposition(view, plan, at.sheet);
  const [commitment, against] =
    attack && plan.commitment
      ? inBlow(plan.commitment, attack.blows[0].terms)
      : [plan.commitment, againstOf(opposition)];
  return {
    ...{ plan, attack, opposition, against },
    terms: commitment && plan.difficulty !== null ? termsOf(commitment, plan.difficulty, against) : null,
    prospect: (index = 0) => blowProspect(view, sheet, plan, attack, attack.blows[index]),
    intent: {
      type: 'play',
      action: action ? refTo(action) : draft(characterId),
      attributeId: plan.attribute?.id,
      skillId: plan.skillId,
      cards: plan.cards,
      ...(plan.aimed && { aim: aimOf(plan.aimed, []) }),
      ...(plan.spell && { spell: plan.spell }),
    },
  };
}

/** The same for the defence that an NPC's attack would ask for, before that attack is made. */
export function threat(at, attackerId, targetId, weaponId = null, held = {}) {
  const view = at.view();
  const [attacker, target] = [attackerId, targetId].map((id) => byId(view.fight.fighters, id));
  const weapon = weaponById(at.sheet(attacker.characterId), weaponId);
  return tray(at, targetId, held, defenceAgainst(view, attacker, weapon, target, false));
}
