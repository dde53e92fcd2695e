import * as v from 'valibot';
import { Blow, CommonAttack, newBlow } from '../../model/attack';
import type { Affected, Fighter } from '../../model/fight';
import { byId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { nameOf } from '../../model/names';
import { Count, listOf, Name, rowsOf, whole } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { weaponById, weaponsOf } from './ability';
import { clashOf, type CombatStyle, DAMAGE_BASES, protectionOf } from './combat-style';
import { FOUR_SCORES, hasFourScores, type WithExtras } from './extras';
import { type CardSheet, Score, scoreOf, type Weapon } from './sheet';

export const BETWEEN_NPCS = 'Only players play cards. Between NPCs, give the damage by hand.';

/** Conditions that make a play so many levels easier, or below 0 harder. */
export const Shifts = listOf(
  v.object({ name: Name, levels: whole(-LIMITS.conditionModifier, LIMITS.conditionModifier) }),
  2 * LIMITS.conditions,
);
export type Shifts = v.InferOutput<typeof Shifts>;

/** What a blow takes from the two sheets, as they stood when the attack was made. */
const Terms = v.object({
  /** The other side's attribute that the hero plays against. */
  against: Name,
  opposition: Score,
  /** The other side's conditions. What hinders them helps the hero. */
  shifts: Shifts,
  basis: v.picklist(DAMAGE_BASES),
  /** The attribute that the damage starts from, if it starts from one. */
  base: Count,
  protection: Count,
});
export type BlowTerms = v.InferOutput<typeof Terms>;

export const CardAttack = v.object({
  ...CommonAttack.entries,
  /** An NPC attacks, and the play is the hero's defence. */
  defended: v.boolean(),
  /** Players get no terms. */
  blows: rowsOf(v.object({ ...Blow.entries, terms: v.nullable(Terms) }), LIMITS.fighters),
});
export type CardAttack = v.InferOutput<typeof CardAttack>;

export function shiftsOf(fighter: Affected | undefined, sign: 1 | -1): Shifts {
  return (
    fighter?.conditions
      .filter(({ modifier }) => modifier !== 0)
      .map((each) => ({ name: nameOf(each), levels: sign * each.modifier })) ?? []
  );
}

export interface Combatant {
  fighter: Affected & Pick<Fighter, 'npc'>;
  sheet: CardSheet;
}

interface Arena extends WithExtras {
  combat: CombatStyle;
  attributes: readonly { id: string; name: string }[];
  fight: { id: string } | null;
}

/** The weapon that a fighter used last, or else their first. */
export function readyWeapon(sheet: CardSheet, { readied }: Pick<Fighter, 'readied'>): Weapon | undefined {
  return readied?.weaponId === null ? undefined : (weaponById(sheet, readied?.weaponId) ?? weaponsOf(sheet)[0]);
}

/** An attack that lacks only the hero's play. */
export function prepareAttack(
  table: Arena,
  attacker: Combatant,
  weaponId: string | null,
  targets: readonly Combatant[],
): CardAttack {
  const { combat, attributes, fight } = table;
  const { npc, name } = attacker.fighter;
  const power = byId(attacker.sheet.powers, weaponId);
  const weapon = weaponById(attacker.sheet, weaponId);
  const { againstId } = clashOf(combat, weapon, npc);
  const blows = targets.map((target) => {
    if (npc && target.fighter.npc) refuse('rule', BETWEEN_NPCS);
    const other = npc ? attacker : target;
    const paired = hasFourScores(table, other.sheet, other.fighter.npc)
      ? FOUR_SCORES.find(({ ids }) => ids.some((id) => id === againstId))
      : undefined;
    const opposing = npc ? power : undefined;
    const terms: BlowTerms = {
      against: (opposing ?? paired ?? byId(attributes, againstId))?.name ?? '',
      opposition: opposing?.intensity ?? scoreOf(other.sheet, againstId),
      shifts: shiftsOf(other.fighter, -1),
      basis: npc ? 'attribute' : combat.heroDamage,
      base: power?.intensity ?? scoreOf(attacker.sheet, npc ? (combat.npcDamageId ?? againstId) : combat.heroDamageId),
      protection: protectionOf(combat, target.sheet),
    };
    return { ...newBlow(target.fighter), terms };
  });
  return {
    fightId: fight?.id ?? '',
    attacker: name,
    npc,
    weapon: weapon ? nameOf(weapon) : 'Attack',
    bonus: weapon?.damage ?? 0,
    defended: npc,
    blows,
  };
}
