import * as v from 'valibot';
import type { DeckId } from '../../../rules/cards/decks';
import { LEVEL } from '../../../rules/cards/ladder';
import { sum } from '../../../rules/chance';
import { Difficulty } from '../../model/action';
import { countedHealth, fullHealth, type Health } from '../../model/health';
import { byId } from '../../model/ids';
import { Id, whole } from '../../model/primitives';
import { type CardSheet, scoreOf, type Weapon } from './sheet';

/** A hero's attribute, at a difficulty, against an attribute of the other side's. */
const Clash = v.object({ difficulty: Difficulty, attributeId: Id, againstId: Id });
export type Clash = v.InferOutput<typeof Clash>;

export const CLASHES = ['closeAttack', 'rangedAttack', 'closeDefence', 'rangedDefence'] as const;
export const DAMAGE_BASES = ['margin', 'total', 'attribute'] as const;

/** Which attributes and difficulties a table's fights use. */
export const CombatStyle = v.object({
  ...v.entriesFromList(CLASHES, Clash),
  /** What a hero's damage starts from, and the attribute if it is one. */
  heroDamage: v.picklist(DAMAGE_BASES),
  heroDamageId: Id,
  /** Null for the attribute that the NPC attacks with. */
  npcDamageId: v.nullable(Id),
  /** An attribute that protects, besides armour. */
  protectionId: v.nullable(Id),
  /** An NPC's health, unless it is typed, is so many times an attribute. With no attribute it goes by Edge. */
  healthId: v.nullable(Id),
  healthTimes: whole(1, 10),
});
export type CombatStyle = v.InferOutput<typeof CombatStyle>;

const [EASY, AVERAGE] = [LEVEL, 2 * LEVEL];
const clash = (difficulty: number, attributeId: string, againstId: string): Clash => ({
  difficulty,
  attributeId,
  againstId,
});

export const COMBAT_STYLES: Record<DeckId, CombatStyle> = {
  playing: {
    closeAttack: clash(EASY, 'physique', 'coordination'),
    rangedAttack: clash(EASY, 'coordination', 'coordination'),
    closeDefence: clash(EASY, 'coordination', 'physique'),
    rangedDefence: clash(EASY, 'coordination', 'coordination'),
    heroDamage: 'margin',
    heroDamageId: 'physique',
    npcDamageId: null,
    protectionId: null,
    healthId: 'physique',
    healthTimes: 2,
  },
  superhero: {
    closeAttack: clash(EASY, 'strength', 'agility'),
    rangedAttack: clash(EASY, 'agility', 'agility'),
    closeDefence: clash(EASY, 'agility', 'strength'),
    rangedDefence: clash(EASY, 'agility', 'agility'),
    heroDamage: 'total',
    heroDamageId: 'strength',
    npcDamageId: null,
    protectionId: 'strength',
    healthId: null,
    healthTimes: 1,
  },
  // An NPC's Physique stands for both Endurance and Strength, and its Coordination for Agility and Dexterity.
  fantasy: {
    closeAttack: clash(AVERAGE, 'strength', 'endurance'),
    rangedAttack: clash(AVERAGE, 'dexterity', 'agility'),
    closeDefence: clash(AVERAGE, 'endurance', 'strength'),
    rangedDefence: clash(AVERAGE, 'agility', 'dexterity'),
    heroDamage: 'attribute',
    heroDamageId: 'strength',
    npcDamageId: 'strength',
    protectionId: null,
    healthId: 'endurance',
    healthTimes: 1,
  },
};

const HEALTH_BY_EDGE = [10, 17, 25, 30, 40];

export function npcHealth({ healthId, healthTimes }: CombatStyle, sheet: CardSheet): Health {
  const byEdge = Math.max(...HEALTH_BY_EDGE.slice(0, sheet.edge + 1));
  return countedHealth(sheet) ?? fullHealth(healthId === null ? byEdge : healthTimes * scoreOf(sheet, healthId));
}

export function protectionOf({ protectionId }: CombatStyle, sheet: CardSheet): number {
  const powers = sheet.powers.map(({ use, intensity }) => (use === 'armour' ? intensity : 0));
  return (
    sum([...powers, ...sheet.armour.map(({ protection }) => Math.abs(protection))]) +
    (protectionId === null ? 0 : scoreOf(sheet, protectionId))
  );
}

/** What the hero's play is: an attack, or a defence against an NPC's. */
export function clashOf(style: CombatStyle, weapon: Weapon | undefined, defended: boolean): Clash {
  return style[`${weapon?.ranged ? 'ranged' : 'close'}${defended ? 'Defence' : 'Attack'}`];
}

/** What a hero attacks with: the power, if the weapon is one, and otherwise the style's attribute. */
export function attackAbilityId(style: CombatStyle, sheet: CardSheet, weapon: Weapon | undefined): string {
  return byId(sheet.powers, weapon?.id)?.id ?? clashOf(style, weapon, false).attributeId;
}
