import { type Affected, fighterFor, type Lineup } from '../../model/fight';
import { byId } from '../../model/ids';
import { nameOf } from '../../model/names';
import type { Commitment } from './action';
import { shiftsOf } from './attack';
import { type CardSheet, scoreOf } from './sheet';
import type { Attribute, CardTable } from './table';

export function commit(
  { houseRule, tiesSucceed, fight }: Pick<CardTable, 'houseRule' | 'tiesSucceed'> & { fight: Lineup<Affected> | null },
  sheet: CardSheet,
  attribute: Attribute,
  skillId: string | null,
  played: string[],
): Commitment {
  const skill = byId(sheet.skills, skillId);
  return {
    attribute: { name: nameOf(attribute), suit: attribute.suit, value: scoreOf(sheet, attribute.id) },
    overruled: null,
    skill: skill ? nameOf(skill) : null,
    played,
    shifts: shiftsOf(fighterFor(fight, sheet.id), 1),
    houseRule,
    tiesSucceed,
  };
}

/** The table's attribute that a play was made with, if it has not been renamed since. */
export function attributeOfPlay(
  { attributes }: Pick<CardTable, 'attributes'>,
  play: Commitment | undefined,
): Attribute | undefined {
  return attributes.find(
    (attribute) => nameOf(attribute) === play?.attribute.name && attribute.suit === play.attribute.suit,
  );
}
