import { type Affected, fighterFor, type Lineup } from '../../model/fight';
import { byId } from '../../model/ids';
import { nameOf } from '../../model/names';
import type { Ability } from './ability';
import type { Commitment } from './action';
import { shiftsOf } from './attack';
import type { CardSheet } from './sheet';
import type { Attribute, CardTable } from './table';

export interface Circumstances extends Pick<CardTable, 'houseRule' | 'tiesSucceed' | 'exchanges'> {
  fight: (Lineup<Affected> & { round: number }) | null;
}

/** The card that was flipped for this round of the fight. */
export function exchangeCard({ exchanges, fight }: Pick<Circumstances, 'exchanges' | 'fight'>): string | undefined {
  return exchanges.find(({ round }) => round === fight?.round)?.card;
}

/** What a hero plays with, besides the cards. */
export interface Footing {
  sheet: CardSheet;
  ability: Ability;
  skillId: string | null;
  doom: string[];
}

export function commit(table: Circumstances, { sheet, ability, skillId, doom }: Footing, played: string[]): Commitment {
  const skill = byId(sheet.skills, skillId);
  const exchange = exchangeCard(table);
  return {
    attribute: { name: nameOf(ability), suit: ability.suit, value: ability.value },
    overruled: null,
    skill: skill ? nameOf(skill) : null,
    played,
    shifts: shiftsOf(fighterFor(table.fight, sheet.id), 1),
    ...(exchange && { exchange }),
    doom,
    houseRule: table.houseRule,
    tiesSucceed: table.tiesSucceed,
  };
}

/** The table's attribute that a play was made with. For a power, or one since renamed, it is that of the same suit. */
export function attributeOfPlay(
  { attributes }: Pick<CardTable, 'attributes'>,
  play: Commitment | undefined,
): Attribute | undefined {
  const suited = attributes.filter(({ suit }) => suit === play?.attribute.suit);
  return suited.find((attribute) => nameOf(attribute) === play?.attribute.name) ?? suited[0];
}
