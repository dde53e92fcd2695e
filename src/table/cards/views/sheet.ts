import { pick, pickEach } from '../../views/pick';
import { commonSheet } from '../../views/sheet';
import type { CardSheet } from '../model/sheet';
import { SPELL_PARTS } from '../model/spell';

/** A sheet as its own player reads it. */
export function ownCardSheet(sheet: CardSheet): CardSheet {
  return {
    ...commonSheet(sheet),
    ...pick(sheet, 'game', 'handSize', 'edge'),
    attributes: pickEach(sheet.attributes, 'id', 'name', 'description', 'value', 'code'),
    powers: pickEach(sheet.powers, 'id', 'name', 'description', 'intensity', 'trumpId', 'use'),
    spells: pickEach(sheet.spells, 'id', 'name', 'description', 'art', ...SPELL_PARTS),
    skills: pickEach(sheet.skills, 'id', 'name', 'description'),
    weapons: pickEach(sheet.weapons, 'id', 'name', 'description', 'damage', 'ranged', 'skillId'),
    armour: pickEach(sheet.armour, 'id', 'name', 'description', 'protection'),
  };
}
