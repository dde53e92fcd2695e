import type { Power } from '../cards/model/sheet';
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

export interface ListedWeapon {
  name: string;
  damage: number;
  ranged: boolean;
}

const close = (name: string, damage: number): ListedWeapon => ({ name, damage, ranged: false });
const ranged = (name: string, damage: number): ListedWeapon => ({ name, damage, ranged: true });

/** The first of each is what a hero starts with. */
export const WEAPONS: Record<TableKind, readonly [ListedWeapon, ...ListedWeapon[]]> = {
  dice: [
    close('Sword', 1),
    close('Axe', 1),
    close('Staff', 0),
    close('Knife', 0),
    ranged('Bow', 1),
    ranged('Sling', 0),
  ],
  playing: [close('Sword', 2), close('Club', 2), close('Knife', 1), ranged('Bow', 2), ranged('Pistol', 3)],
  superhero: [close('Gauntlets', 2), close('Staff', 3), ranged('Throwing discs', 2), ranged('Stun pistol', 3)],
  fantasy: [close('Sword', 5), close('Spear', 4), close('Staff', 2), close('Dagger', 2), ranged('Bow', 4)],
};

export type ListedPower = Pick<Power, 'name' | 'use' | 'trumpId'>;

export const POWERS: readonly [ListedPower, ...ListedPower[]] = [
  { name: 'Energy blast', use: 'ranged', trumpId: 'agility' },
  { name: 'Flight', use: 'action', trumpId: 'agility' },
  { name: 'Force field', use: 'armour', trumpId: 'willpower' },
  { name: 'Claws', use: 'close', trumpId: 'strength' },
  { name: 'Mind reading', use: 'action', trumpId: 'willpower' },
  { name: 'Great speed', use: 'action', trumpId: 'agility' },
  { name: 'Invisibility', use: 'action', trumpId: 'intellect' },
  { name: 'Shape changing', use: 'action', trumpId: 'strength' },
];
