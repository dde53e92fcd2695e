import { byId } from '../model/ids';
import { idByName } from '../model/names';
import type { Sheet } from '../sheet';
import type { Table } from '../table';
import type { View } from '../view';
import { DICE_SKILLS, SKILLS } from './lists';
import { costAt, kindOf, pricesOf, stepOf, type Trait, traitsOf, valueText } from './prices';

/** One thing that a sheet can buy. */
export interface Improvement {
  /** The same for the same sheet, wherever it is worked out. */
  id: string;
  kind: Trait['kind'] | 'newSkill';
  name: string;
  /** Such as "d6" and "d8". Both are empty for a new skill of the card game, and `from` for one of the dice game. */
  from: string;
  to: string;
  price: number;
  /** The sheet once it is bought. No experience has been taken from it. */
  sheet: Sheet;
}

/** An id for a new row, made from its name. */
export function rowIdFor(rows: readonly { id: string }[], name: string): string {
  const stem = name.toLowerCase().replace(/\W+/g, '-').slice(0, 40) || 'row';
  const ids = [stem, ...rows.map((_, at) => `${stem}-${at + 2}`)];
  return ids.find((id) => !byId(rows, id)) ?? stem;
}

/** Learning a skill, from the list or typed. */
export function newSkill(table: Table | View, sheet: Sheet, name: string): Improvement {
  const row = { id: rowIdFor(sheet.skills, name), name };
  const bought = { id: `newSkill:${name}`, kind: 'newSkill', name, from: '', price: pricesOf(table).skill } as const;
  if (sheet.game === 'cards') return { ...bought, to: '', sheet: { ...sheet, skills: [...sheet.skills, row] } };
  const usualId = DICE_SKILLS.find((skill) => skill.name.toLowerCase() === name.toLowerCase())?.attributeId;
  const attributeId = byId(sheet.attributes, usualId)?.id ?? null;
  const skill = { ...row, rank: 1, attributeId, defense: row.id === 'dodge' };
  return { ...bought, to: '1', sheet: { ...sheet, skills: [...sheet.skills, skill] } };
}

/** One step up in each trait, and each listed skill that the sheet lacks. The starting highest does not limit them. */
export function improvementsFor(table: Table | View, sheet: Sheet): Improvement[] {
  const raises = traitsOf(table, sheet).flatMap((trait): Improvement[] => {
    const next = stepOf(trait, 1);
    if (next === undefined) return [];
    const [from, to] = [valueText(sheet.game, trait, trait.value), valueText(sheet.game, trait, next)];
    const price = costAt(trait, next) - costAt(trait, trait.value);
    return [{ id: trait.id, kind: trait.kind, name: trait.name, from, to, price, sheet: trait.at(next) }];
  });
  const lacking = SKILLS[kindOf(table)].filter((name) => idByName(sheet.skills, name) === null);
  return [...raises, ...lacking.map((name) => newSkill(table, sheet, name))];
}
