import { pickEach } from '../../views/pick';
import { commonSheet } from '../../views/sheet';
import type { DiceSheet } from '../model/sheet';

/** A sheet as its own player reads it. */
export function ownDiceSheet(sheet: DiceSheet): DiceSheet {
  return {
    game: sheet.game,
    ...commonSheet(sheet),
    attributes: pickEach(sheet.attributes, 'id', 'name', 'description', 'die'),
    skills: pickEach(sheet.skills, 'id', 'name', 'description', 'rank', 'attributeId', 'defense'),
    modifiers: pickEach(
      sheet.modifiers,
      'id',
      'name',
      'description',
      'source',
      'kind',
      'amount',
      'die',
      'skillIds',
      'always',
      'damage',
    ),
  };
}
