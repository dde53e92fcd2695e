import { pick, pickEach } from '../../views/pick';
import { commonSheet } from '../../views/sheet';
import type { CardSheet } from '../model/sheet';

/** A sheet as its own player reads it. */
export function ownCardSheet(sheet: CardSheet): CardSheet {
  return {
    ...commonSheet(sheet),
    ...pick(sheet, 'game', 'handSize', 'edge'),
    attributes: pickEach(sheet.attributes, 'id', 'name', 'value'),
    skills: pickEach(sheet.skills, 'id', 'name'),
    weapons: pickEach(sheet.weapons, 'id', 'name', 'damage', 'ranged', 'skillId'),
    armour: pickEach(sheet.armour, 'id', 'name', 'protection'),
  };
}
