import type { Random } from '../rules/random';
import { CARD_COMMANDS } from './cards/commands/list';
import { CARD_RULES } from './cards/commands/rules';
import type { GameRules, GameShapes } from './commands/change';
import type { Definition } from './commands/definition';
import { SHARED_COMMANDS } from './commands/list';
import { dropBlankActions } from './commands/open-actions';
import { settleFight } from './commands/settle-fight';
import { undoFor } from './commands/undo';
import { DICE_COMMANDS } from './dice/commands/list';
import { DICE_RULES } from './dice/commands/rules';
import { type Command, definitionOf, type Intent, IntentSchema } from './intent';
import { attachmentIds } from './model/attachment';
import type { Game } from './model/game';
import { attempt, parseOrRefuse, type Refusal, refuse } from './model/refusal';
import { type Seat, seatAt } from './model/seat';
import type { Records } from './records';
import type { Table } from './table';

const RULES: Record<Game, GameRules<GameShapes>> = { dice: DICE_RULES, cards: CARD_RULES };
const DEFINITIONS: Record<Game, readonly Definition[]> = {
  dice: [...SHARED_COMMANDS, ...DICE_COMMANDS],
  cards: [...SHARED_COMMANDS, ...CARD_COMMANDS],
};

/** The records to give `apply` for a command. */
export function readsOf(
  table: Table,
  intent: Intent,
): { sheetIds: string[]; entryIds: number[]; attachmentIds: string[] } {
  const {
    sheets = [],
    entries = [],
    attachments = [],
  } = definitionOf(DEFINITIONS[table.game], intent)?.reads(intent, table, RULES[table.game]) ?? {};
  return {
    sheetIds: [...new Set(sheets.filter((id) => typeof id === 'string'))],
    attachmentIds: attachments.filter((id) => typeof id === 'string'),
    entryIds: [...new Set(entries.filter((id) => id !== undefined))],
  };
}

/** The one way that a table changes. Gives the next table with the records to add or replace, or a refusal. */
export function apply(
  before: Records,
  asked: Seat,
  { id, intent: given, at }: Command,
  random: Random,
): Records | { refusal: Refusal } {
  return attempt(() => {
    const { game } = before.table;
    const intent = parseOrRefuse(IntentSchema, given, 'Input');
    const definition = definitionOf(DEFINITIONS[game], intent) ?? refuse('invalid', 'That belongs to the other game.');
    const seat = seatAt(before.table, asked);
    if (!definition.permits(seat, intent, before.table)) refuse('forbidden', 'Your seat cannot do that.');

    const table = structuredClone(before.table);
    table.revision++;
    const written: Required<Omit<Records, 'table'>> = { sheets: [], entries: [], attachments: [] };
    const declared = definition.reads(intent, before.table, RULES[game]);
    const read = {
      sheets: before.sheets.filter((sheet) => sheet.game === game),
      entries: before.entries,
      attachments: [...(before.attachments ?? []), ...table.loose],
    };
    const change = { rules: RULES[game], table, seat, at, random, declared, read, written };
    definition.apply(change, intent);
    settleFight(change);
    dropBlankActions(table);
    if (definition.undoable && seat.role === 'gm') table.undo = undoFor(id, before.table, change) ?? table.undo;
    written.attachments.push(...table.loose.splice(0).filter(({ id }) => attachmentIds(table).has(id)));
    return { table, ...written };
  });
}
