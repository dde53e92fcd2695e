import { changeRecord, type OldRecord } from '../step';
import { sheetTo2 } from './sheet';

/**
 * A command that a guest had yet to send. In format 1 a roll or play named no action, so it gets a new one here.
 * Given an open action instead, it could use a ruling that the GM meant for something else.
 */
export function intentTo2(old: OldRecord): OldRecord {
  const { type, characterId } = old;
  const id = `waiting-${String(type)}-${String(characterId)}`.slice(0, 64);
  switch (type) {
    case 'addCharacter':
      return { ...old, sheet: changeRecord(old.sheet, sheetTo2) };
    case 'roll':
    case 'play':
    case 'declareTest':
    case 'declarePlay':
      return { ...old, action: { id, characterId, opens: true, secret: false } };
    case 'takeWounds':
      return { ...old, actionId: id };
    default:
      return old;
  }
}
