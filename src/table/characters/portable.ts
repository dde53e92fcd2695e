import * as v from 'valibot';
import { fitSheet } from '../cards/model/sheet';
import { CardSettings, Hand } from '../cards/model/table';
import { byId } from '../model/ids';
import type { Sheet } from '../sheet';
import type { View } from '../view';

/** What a card character has that lives in their table and not on their sheet. */
export const CardState = v.object({
  wounds: v.optional(Hand.entries.wounds, 0),
  /** The table's attributes, each with its trump suit. */
  trumps: v.optional(CardSettings.entries.attributes, []),
});
export type CardState = v.InferOutput<typeof CardState>;

/** A character away from their table. */
export interface PortableCharacter extends CardState {
  sheet: Sheet;
  portrait?: string | null;
}

export function cardStateOf(view: View | null, characterId: string | undefined): CardState {
  return view?.game === 'cards'
    ? { wounds: byId(view.hands, characterId)?.wounds ?? 0, trumps: view.attributes }
    : { wounds: 0, trumps: [] };
}

/** A card sheet leaves with the names that its table gives its attributes. */
export function portableOf(sheet: Sheet, { wounds, trumps }: CardState): PortableCharacter {
  return { sheet: sheet.game === 'cards' ? fitSheet(sheet, trumps) : sheet, wounds, trumps };
}
