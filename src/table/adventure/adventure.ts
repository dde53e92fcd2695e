import type { DeckId } from '../../rules/cards/decks';
import type { Encounter } from '../model/fight';
import type { Game } from '../model/game';
import type { Sheet } from '../sheet';
import { newTable, type Table } from '../table';

export interface AdventurePage {
  title: string;
  text: string;
  picture: string | null;
}

export interface AdventureCharacter {
  sheet: Sheet;
  npc: boolean;
  group: string;
  portrait: string | null;
}

/** The kind of table that an adventure is for. */
export interface Setting {
  game: Game;
  deck?: DeckId;
  /** A card table's own names for its attributes, in order. */
  attributes?: string[];
}

export interface Adventure {
  title: string;
  setting: Setting;
  pages: AdventurePage[];
  characters: AdventureCharacter[];
  /** Their foes are named by the ids of the sheets in `characters`. */
  encounters: Omit<Encounter, 'id'>[];
}

/** An empty table whose words the stat blocks use. It is never stored, so its id does not matter. */
export function tableFor({ game, deck, attributes = [] }: Setting): Table {
  const table = { ...newTable(game, '', () => 0, deck), pages: [] };
  if (table.game === 'cards')
    table.attributes = table.attributes.map((each, at) => ({ ...each, name: attributes[at] ?? each.name }));
  return table;
}
