import type { Random } from '../rules/random';
import { apply } from './apply';
import type { Records } from './records';
import { sampleCardSheets } from './cards/sample';
import { suitedTo } from './cards/table';
import { sampleDiceSheets } from './dice/sample';
import { type Game, nameOf, newId } from './fields';
import { Refused } from './refusal';
import { GM } from './seat';
import { type Sheet, starterSheet } from './sheet';
import { newTable, type Table } from './table';

function seated(table: Table, players: Sheet[], npcs: Sheet[], random: Random): Records {
  return [...players, ...npcs].reduce<Records>(
    (records, sheet) => {
      const intent = { type: 'addCharacter', sheet, npc: npcs.includes(sheet) } as const;
      const next = apply(records, GM, { id: sheet.id, at: 0, intent }, random);
      if ('refusal' in next) throw new Refused(next.refusal);
      return { ...next, sheets: [...records.sheets, ...next.sheets] };
    },
    { table, sheets: [], entries: [] },
  );
}

/** Two player characters and an NPC, ready to play. */
export function sampleTable(game: Game, random: Random): Records {
  const sheets: Sheet[] = game === 'dice' ? sampleDiceSheets() : sampleCardSheets();
  const table = newTable(game, game === 'dice' ? 'The Toll Bridge' : 'The Drowned Light', random);
  return seated(table, sheets.slice(0, -1), sheets.slice(-1), random);
}

/** One starter character, ready to edit. */
export function starterTable(game: Game, name: string, random: Random): Records {
  const table = newTable(game, name, random);
  return seated(table, [starterSheet(table, newId(random), 'New character')], [], random);
}

/** A new table for one character who has come from elsewhere, with the deck that their attributes are for. */
export function tableAround(sheet: Sheet, random: Random): Records {
  const table = newTable(sheet.game, nameOf(sheet), random);
  return seated(
    table.game === 'cards' && sheet.game === 'cards' ? suitedTo(table, sheet, random) : table,
    [sheet],
    [],
    random,
  );
}
