import { changeRecord, type OldRecord } from '../step';
import { sheetTo2 } from './sheet';

/** A guest's waiting command. One that named no action begins a new one, so that it takes over no other's ruling. */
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
