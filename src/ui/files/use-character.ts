import { cardStateOf, type PortableCharacter, portableOf } from '../../table/characters/portable';
import type { View } from '../../table/view';
import { usePortrait } from '../table/attachments';
import { useSheet } from '../table/open-table';

/** A character with all that travels with them. Null until their sheet has been read. */
export function useCharacter(view: View, characterId: string | null): PortableCharacter | null {
  const sheet = useSheet(characterId);
  const portrait = usePortrait(characterId);
  return sheet ? { ...portableOf(sheet, cardStateOf(view, sheet.id)), portrait } : null;
}
