import * as v from 'valibot';
import { asAttack, countAttack, partiesTo, sheetsIn, takeAim } from '../../commands/aiming';
import { sheetOf } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { fighterOf } from '../../commands/fighters';
import { judgeAttack, strike } from '../../commands/harm';
import { confirm, isMet } from '../../commands/open-actions';
import { gmOnly } from '../../commands/permissions';
import { Aim } from '../../model/attack';
import type { Fighter } from '../../model/fight';
import { byId, newId } from '../../model/ids';
import { Id } from '../../model/primitives';
import { parseOrRefuse, refuse } from '../../model/refusal';
import { weaponsOf } from '../model/ability';
import { newCardAction, type OpenCardAction } from '../model/action';
import { type CardAttack, type Combatant, prepareAttack } from '../model/attack';
import { attackAbilityId, CLASHES, clashOf, CombatStyle } from '../model/combat-style';
import type { PlayEntry } from '../model/entry';
import { blowIn, isMishap } from '../model/judging';
import type { CardSheet } from '../model/sheet';
import { type CardChange, cardCommand } from './definition';

function combatantOf(change: CardChange, fighter: Fighter): Combatant {
  return { fighter, sheet: sheetOf(change, fighter.characterId) };
}

/** Makes an action an attack on these targets, or an NPC's attack to defend against. What the GM has ruled of it stands. */
function arm(
  change: CardChange,
  action: OpenCardAction,
  attacker: Fighter,
  weaponId: string | null,
  targets: Fighter[],
): void {
  const { table } = change;
  const by = combatantOf(change, attacker);
  action.attack = prepareAttack(
    table,
    by,
    weaponId,
    targets.map((target) => combatantOf(change, target)),
  );
  action.difficulty ??= clashOf(table.combat, byId(weaponsOf(by.sheet), weaponId), attacker.npc).difficulty;
  action.opponent = null;
}

/** Gives the attribute that the table's combat style has for the attack, if the play is one. */
export function aimPlay(
  change: CardChange,
  action: OpenCardAction,
  sheet: CardSheet,
  skillId: string | null,
  aim: Aim | undefined,
): string | undefined {
  if (action.defends) return undefined;
  Object.assign(action, { aim: null, attack: null });
  if (!aim) return undefined;
  action.aim = takeAim(change, aim, sheet.id, skillId);
  const { attacker, targets } = partiesTo(change, action.aim);
  arm(change, action, attacker, aim.weaponId, targets);
  return attackAbilityId(change.table.combat, sheet, byId(weaponsOf(sheet), aim.weaponId));
}

export function finishAttack(change: CardChange, entry: PlayEntry, prepared: CardAttack): void {
  const attack = structuredClone(prepared);
  judgeBlows(change, asAttack(entry, attack), attack);
}

/** Damage that the GM has set stands. */
export function judgeBlows(change: CardChange, entry: PlayEntry, attack: CardAttack): void {
  for (const blow of attack.blows)
    if (blow.terms && !blow.ruled) strike(change, entry.id, attack, blow, blowIn(entry, attack, blow.terms).damage);
  judgeAttack(entry, attack);
  entry.mishap = isMishap(entry);
}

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
    const { attributeId } = clashOf(table.combat, byId(weaponsOf(sheetOf(change, characterId)), aim.weaponId), true);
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
