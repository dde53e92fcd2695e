import type { Fighter } from '../../model/fight';
import { byId } from '../../model/ids';
import { modifiersFor } from './setup';
import type { DiceSheet, Modifier } from './sheet';

type Skill = DiceSheet['skills'][number];

/** One way to attack: a skill, with a weapon or without. */
export interface Attack {
  skill: Skill;
  weapon: Modifier | undefined;
}

const strongestFirst = (skills: readonly Skill[]): Skill[] => skills.toSorted((a, b) => b.rank - a.rank);

/** The skill that a character defends with, unless their player picks another. */
export function bestDefence({ skills }: DiceSheet): Skill | undefined {
  return strongestFirst(skills).find(({ defense }) => defense);
}

/** Each weapon, with each skill that it is for. One for all skills is listed with the sheet's first that can attack. */
export function attacksOf({ skills, modifiers }: DiceSheet): Attack[] {
  const able = skills.filter(({ defense }) => !defense);
  return modifiers
    .filter(({ source }) => source === 'weapon')
    .flatMap((weapon) =>
      (weapon.skillIds ? able.filter(({ id }) => weapon.skillIds?.includes(id)) : able.slice(0, 1)).map((skill) => ({
        skill,
        weapon,
      })),
    );
}

/** An attack with this skill. A null `weaponId` is unarmed, and one that does not suit gives the always-on weapon. */
export function attackWith(sheet: DiceSheet, skill: Skill, weaponId: string | null | undefined): Attack {
  const weapons = weaponId === null ? [] : modifiersFor(sheet, skill.id).filter(({ source }) => source === 'weapon');
  return { skill, weapon: byId(weapons, weaponId) ?? weapons.find(({ always }) => always) };
}

/** The attack that a fighter used last, or else their first weapon, or else their first skill. */
export function readyAttack(sheet: DiceSheet, { readied }: Pick<Fighter, 'readied'>): Attack | undefined {
  const last = byId(sheet.skills, readied?.skillId);
  const first = sheet.skills.find(({ defense }) => !defense);
  if (last) return attackWith(sheet, last, readied?.weaponId ?? undefined);
  return attacksOf(sheet)[0] ?? (first && { skill: first, weapon: undefined });
}

/** The sheet with one weapon in hand, and the others put away. */
export function armed(sheet: DiceSheet, weaponId: string | null): DiceSheet {
  const modifiers = sheet.modifiers.flatMap((modifier) => {
    if (modifier.source !== 'weapon') return modifier;
    return modifier.id === weaponId ? { ...modifier, always: true } : [];
  });
  return { ...sheet, modifiers };
}

/** The skill that a character is likeliest to answer with. */
export function usualAnswer({ skills }: DiceSheet): Skill | undefined {
  return skills.find(({ defense }) => defense) ?? skills[0];
}

/** The ids of the skills that a weapon or armour can serve. */
export function skillsSuitedTo(source: 'weapon' | 'armour', skills: readonly Skill[]): string[] {
  return skills.filter(({ defense }) => defense === (source === 'armour')).map(({ id }) => id);
}

/** Armour is always on, and so is a skill's first weapon. A second would add its dice to the first's in every test. */
export function startsOn(
  { source, skillIds }: Pick<Modifier, 'source' | 'skillIds'>,
  others: readonly Omit<Modifier, 'id'>[],
): boolean {
  const inHand = others.filter((each) => each.source === 'weapon' && each.always);
  return (
    source === 'armour' ||
    (source === 'weapon' && !inHand.some((each) => skillIds?.some((id) => each.skillIds?.includes(id) ?? true)))
  );
}
