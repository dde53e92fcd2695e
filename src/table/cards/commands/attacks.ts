import { asAttack, partiesTo, takeAim } from '../../commands/aiming';
import { sheetOf } from '../../commands/change';
import { judgeAttack, strike } from '../../commands/harm';
import type { Aim } from '../../model/attack';
import type { Fighter } from '../../model/fight';
import { weaponById } from '../model/ability';
import type { OpenCardAction } from '../model/action';
import { type CardAttack, type Combatant, prepareAttack } from '../model/attack';
import { attackAbilityId, clashOf } from '../model/combat-style';
import type { PlayEntry } from '../model/entry';
import { blowIn, isMishap } from '../model/judging';
import type { CardSheet } from '../model/sheet';
import type { CardChange } from './definition';

function combatantOf(change: CardChange, fighter: Fighter): Combatant {
  return { fighter, sheet: sheetOf(change, fighter.characterId) };
}

/** Makes an action an attack on these targets, or an NPC's attack to defend against. What the GM has ruled of it stands. */
export function arm(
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
  action.difficulty ??= clashOf(table.combat, weaponById(by.sheet, weaponId), attacker.npc).difficulty;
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
  return attackAbilityId(change.table.combat, sheet, weaponById(sheet, aim.weaponId));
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
