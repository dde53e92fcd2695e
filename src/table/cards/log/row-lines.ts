import type { LineReader } from '../../log/row-line';
import { LIMITS } from '../../model/limits';
import { type CardSheet, type Power, POWER_USES, type Weapon } from '../model/sheet';
import type { Attribute } from '../model/table';

/** `Agility 7`, or with a code `Agility 7 B` */
export const scoreLine: LineReader<CardSheet['attributes'][number]> = (details) => {
  const value = details.number(0, LIMITS.cardAttribute);
  const code = details.next(/^[a-z]$/)?.[0].toUpperCase();
  return value === undefined ? null : { value, ...(code && { code }) };
};

/** `Longbow +6 ranged Archery` */
export function weaponLine(skills: CardSheet['skills']): LineReader<Weapon> {
  return (details) => {
    const damage = details.number(-LIMITS.damage, LIMITS.damage);
    const skill = details.row(skills);
    const reach = details.word('ranged', 'close', 'melee');
    return damage === undefined
      ? null
      : { damage, ...(reach && { ranged: reach === 'ranged' }), ...(skill && { skillId: skill.id }) };
  };
}

/** `Chain mail -3` */
export const armourLine: LineReader<CardSheet['armour'][number]> = (details) => {
  const protection = details.number(-LIMITS.damage, LIMITS.damage);
  return protection === undefined ? null : { protection };
};

/** `Flight 6 Agility`, or by suit and with a use `Blast 12 spades ranged` */
export function powerLine(attributes: readonly Attribute[]): LineReader<Power> {
  return (details) => {
    const intensity = details.number(0, LIMITS.cardAttribute);
    const use = details.word('armor') ? 'armour' : details.word(...POWER_USES);
    const trump = details.row(attributes) ?? details.row(attributes.map(({ id, suit }) => ({ id, name: suit })));
    return intensity === undefined ? null : { intensity, ...(trump && { trumpId: trump.id }), ...(use && { use }) };
  };
}
