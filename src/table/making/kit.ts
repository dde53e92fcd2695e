import { type CardSheet, kindredIn, type Power } from '../cards/model/sheet';
import { bestDefence, startsOn } from '../dice/model/arms';
import type { DiceSheet, Modifier } from '../dice/model/sheet';
import { byId } from '../model/ids';
import { idByName } from '../model/names';
import type { Row } from '../model/sheet';
import { type Sheet, starterSheet } from '../sheet';
import { readRow } from '../text/row';
import type { View } from '../view';
import { type ListedPower, type ListedWeapon, POWERS, SKILLS, WEAPONS } from '../heroes/lists';
import { newSkill, rowIdFor } from '../heroes/improvements';
import { kindOf } from '../heroes/prices';

export type KitList = 'skills' | 'powers' | 'weapons';

const FIRST_INTENSITY = 8;

const findNamed = <T extends { name: string }>(rows: readonly T[], name: string): T | undefined =>
  rows.find((row) => row.name.toLowerCase() === name.toLowerCase());

export function kitLists(view: View, sheet: Sheet): KitList[] {
  const hasPowers = kindOf(view) === 'superhero' || heldRows(sheet, 'powers').length > 0;
  return hasPowers ? ['powers', 'skills', 'weapons'] : ['skills', 'weapons'];
}

export function heldRows(sheet: Sheet, list: KitList): Row[] {
  if (sheet.game === 'cards') return sheet[list];
  if (list === 'skills') return sheet.skills;
  return list === 'weapons' ? sheet.modifiers.filter(({ source }) => source === 'weapon') : [];
}

/** The short list, and after it whatever else the sheet has. */
export function offeredNames(view: View, sheet: Sheet, list: KitList): string[] {
  const kind = kindOf(view);
  const usual = list === 'skills' ? SKILLS[kind].map((name) => ({ name })) : list === 'powers' ? POWERS : WEAPONS[kind];
  const others = heldRows(sheet, list).filter(({ name }) => !findNamed<{ name: string }>(usual, name));
  return [...new Set([...usual, ...others].map(({ name }) => name))];
}

function withSkill(view: View, sheet: Sheet, name: string): Sheet {
  return idByName(sheet.skills, name) === null ? newSkill(view, sheet, name).sheet : sheet;
}

/** A weapon needs a skill to be used with, so a hero who has none that suits learns it. */
function withDiceWeapon(view: View, sheet: DiceSheet, { name, damage, ranged }: ListedWeapon): Sheet {
  const wanted = ranged ? 'Shooting' : 'Fighting';
  const skilled = withSkill(view, sheet, wanted);
  if (skilled.game !== 'dice') return sheet;
  const use = { source: 'weapon' as const, skillIds: [idByName(skilled.skills, wanted) ?? ''] };
  const weapon: Modifier = {
    ...{ id: rowIdFor(sheet.modifiers, name), name, ...use, kind: 'static', amount: 1, die: 6, damage },
    always: startsOn(use, sheet.modifiers),
  };
  return { ...skilled, modifiers: [...sheet.modifiers, weapon] };
}

function withWeapon(view: View, sheet: Sheet, weapon: ListedWeapon): Sheet {
  if (sheet.game === 'dice') return withDiceWeapon(view, sheet, weapon);
  const skillId = idByName(sheet.skills, SKILLS[kindOf(view)][weapon.ranged ? 1 : 0] ?? '');
  return { ...sheet, weapons: [...sheet.weapons, { id: rowIdFor(sheet.weapons, weapon.name), ...weapon, skillId }] };
}

/** A listed power, or a typed one that is played as an action. */
export function powerNamed(sheet: CardSheet, name: string): ListedPower {
  const { use = 'action', trumpId = null } = findNamed(POWERS, name) ?? {};
  return { name, use, trumpId: kindredIn(sheet.attributes, trumpId)?.id ?? null };
}

/** Adds a row by its name, or from a line such as "Axe +3" or "Riding 2 Agility". One that the sheet has is left as it is. */
export function withKit(view: View, sheet: Sheet, list: KitList, line: string): Sheet {
  const field = sheet.game === 'dice' && list === 'weapons' ? 'modifiers' : list;
  const { name, ...figures } = readRow(view, sheet, field, line) ?? { name: line.trim() };
  if (name === '' || idByName(heldRows(sheet, list), name) !== null) return sheet;
  if (list === 'powers') {
    if (sheet.game === 'dice') return sheet;
    const { intensity = FIRST_INTENSITY }: Partial<Power> = figures;
    const power = { id: rowIdFor(sheet.powers, name), intensity, ...powerNamed(sheet, name) };
    return { ...sheet, powers: [...sheet.powers, power] };
  }
  if (list === 'weapons') {
    const weapons = WEAPONS[kindOf(view)];
    const usual = findNamed(weapons, name) ?? weapons[0];
    const { damage = usual.damage, ranged = false }: Partial<ListedWeapon> = figures;
    return withWeapon(view, sheet, { name, damage, ranged: ranged || usual.ranged });
  }
  const learnt = withSkill(view, sheet, name);
  if (learnt.game === 'cards') return learnt;
  return {
    ...learnt,
    skills: learnt.skills.map((skill) => (byId(sheet.skills, skill.id) ? skill : { ...skill, ...figures })),
  };
}

/** With dice, what served only a skill goes with it. */
export function withoutKit(sheet: Sheet, list: KitList, id: string): Sheet {
  const others = <R extends Row>(rows: R[]): R[] => rows.filter((row) => row.id !== id);
  if (sheet.game === 'cards') {
    if (list !== 'skills') return { ...sheet, [list]: others<Row>(sheet[list]) };
    const weapons = sheet.weapons.map((weapon) => (weapon.skillId === id ? { ...weapon, skillId: null } : weapon));
    return { ...sheet, skills: others(sheet.skills), weapons };
  }
  if (list !== 'skills') return { ...sheet, modifiers: others(sheet.modifiers) };
  const modifiers = sheet.modifiers.flatMap((modifier) => {
    const skillIds = modifier.skillIds?.filter((each) => each !== id) ?? null;
    return modifier.skillIds?.includes(id) && skillIds?.length === 0 ? [] : { ...modifier, skillIds };
  });
  return { ...sheet, skills: others(sheet.skills), modifiers };
}

/** The template's character, with enough besides to attack and to defend. */
export function plainHero(view: View): Sheet {
  const kind = kindOf(view);
  const starter = starterSheet(view, 'hero', '');
  const skilled = withSkill(view, starter, SKILLS[kind][0] ?? '');
  if (starter.game === 'cards')
    return kind === 'superhero'
      ? withKit(view, skilled, 'powers', POWERS[0].name)
      : withWeapon(view, skilled, WEAPONS[kind][0]);
  return withWeapon(view, bestDefence(starter) ? skilled : withSkill(view, skilled, 'Dodge'), WEAPONS.dice[0]);
}
