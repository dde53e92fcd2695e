import { byId } from '../../model/ids';
import { nameOf } from '../../model/names';
import type { Commitment } from './entry';
import { type CardSheet, scoreOf } from './sheet';
import type { Attribute, CardTable } from './table';

export function commit(
  { houseRule, tiesSucceed }: Pick<CardTable, 'houseRule' | 'tiesSucceed'>,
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
    houseRule,
    tiesSucceed,
  };
}
