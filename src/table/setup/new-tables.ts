import type { DeckId } from '../../rules/cards/decks';
import type { Random } from '../../rules/random';
import { redeal } from '../cards/commands/dealing';
import { fitSheet } from '../cards/model/sheet';
import { newHand, suitedTo } from '../cards/model/table';
import type { PortableCharacter } from '../characters/portable';
import type { Game } from '../model/game';
import { newId } from '../model/ids';
import { nameOf } from '../model/names';
import { parseOrRefuse } from '../model/refusal';
import { newMember } from '../model/roster';
import type { Records } from '../records';
import { type Sheet, SheetSchema } from '../sheet';
import { newTable, type Table, TableSchema } from '../table';

export function seated(empty: Table, players: Sheet[], npcs: Sheet[], random: Random, wounds?: number): Records {
  const sheets = [...players, ...npcs];
  const roster = sheets.map((sheet) => newMember(sheet, npcs.includes(sheet)));
  const table = parseOrRefuse(TableSchema, { ...empty, roster }, 'Table');
  if (table.game === 'cards') {
    table.hands = sheets.flatMap((sheet) => (sheet.game === 'cards' ? newHand(sheet, wounds) : []));
    redeal({ table, random });
  }
  return { table, sheets, entries: [], attachments: [] };
}

/** A table with no characters yet. */
export function starterTable(game: Game, name: string, random: Random, deck?: DeckId): Records {
  return seated(newTable(game, name, random, deck), [], [], random);
}

/** A new table for one character who has come from elsewhere, with the deck that their attributes are for. */
export function tableAround(character: PortableCharacter, random: Random): Records {
  const records = seatedAlone(character, random);
  if (!character.portrait) return records;
  const id = newId(random);
  for (const member of records.table.roster) member.portraitId = id;
  return { ...records, attachments: [{ id, kind: 'picture', data: character.portrait }] };
}

function seatedAlone({ sheet, wounds, trumps }: PortableCharacter, random: Random): Records {
  const table = newTable(sheet.game, nameOf(sheet), random);
  if (table.game !== 'cards' || sheet.game !== 'cards') return seated(table, [sheet], [], random);
  const suited = suitedTo(table, sheet, trumps);
  return seated(suited, [parseOrRefuse(SheetSchema, fitSheet(sheet, suited.attributes), 'Sheet')], [], random, wounds);
}
