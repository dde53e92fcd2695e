import type { TableKind } from '../model/price-list';

/** Each dice skill, with its usual attribute. */
export const DICE_SKILLS = [
  { name: 'Fighting', attributeId: 'might' },
  { name: 'Shooting', attributeId: 'agility' },
  { name: 'Dodge', attributeId: 'agility' },
  { name: 'Athletics', attributeId: 'might' },
  { name: 'Notice', attributeId: 'wits' },
  { name: 'Stealth', attributeId: 'agility' },
  { name: 'Persuasion', attributeId: 'presence' },
  { name: 'Lore', attributeId: 'wits' },
  { name: 'Craft', attributeId: 'wits' },
  { name: 'Healing', attributeId: 'wits' },
  { name: 'Survival', attributeId: 'might' },
] as const;

const COMMON = ['Athletics', 'Notice', 'Stealth', 'Persuasion'];

export const SKILLS: Record<TableKind, readonly string[]> = {
  dice: DICE_SKILLS.map(({ name }) => name),
  playing: ['Fighting', 'Shooting', ...COMMON, 'Lore', 'Craft', 'Healing', 'Survival'],
  superhero: ['Brawling', 'Marksmanship', ...COMMON, 'Science', 'Gadgets', 'Detective work', 'Piloting'],
  fantasy: ['Swordplay', 'Archery', ...COMMON, 'Lore', 'Riding', 'Healing', 'Survival'],
};
