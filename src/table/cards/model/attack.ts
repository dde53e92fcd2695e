import * as v from 'valibot';
import { Blow, CommonAttack } from '../../model/attack';
import type { Fighter } from '../../model/fight';
import { LIMITS } from '../../model/limits';
import { nameOf } from '../../model/names';
import { Count, listOf, Name, rowsOf, whole } from '../../model/primitives';
import { weaponById, weaponsOf } from './ability';
import { DAMAGE_BASES } from './combat-style';
import { type CardSheet, Score, type Weapon } from './sheet';

/** Conditions that make a play so many levels easier, or below 0 harder. */
export const Shifts = listOf(
  v.object({ name: Name, levels: whole(-LIMITS.conditionModifier, LIMITS.conditionModifier) }),
  2 * LIMITS.conditions,
);
export type Shifts = v.InferOutput<typeof Shifts>;

/** What a blow takes from the two sheets, as they stood when the cards were played. */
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

export function shiftsOf(fighter: Pick<Fighter, 'conditions'> | undefined, sign: 1 | -1): Shifts {
  return (
    fighter?.conditions
      .filter(({ modifier }) => modifier !== 0)
      .map((each) => ({ name: nameOf(each), levels: sign * each.modifier })) ?? []
  );
}

/** The weapon that a fighter used last, or else their first. */
export function readyWeapon(sheet: CardSheet, { readied }: Pick<Fighter, 'readied'>): Weapon | undefined {
  return readied?.weaponId === null ? undefined : (weaponById(sheet, readied?.weaponId) ?? weaponsOf(sheet)[0]);
}
