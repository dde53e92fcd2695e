import type { Random } from '../rules/random';
import { dropBlankActions } from './commands/open-actions';
import { definitionOf, type Rulebook } from './commands/rulebook';
import { settleFight } from './commands/settle-fight';
import { undoFor } from './commands/undo';
import type { Command, Intent } from './intent';
import { attachmentIds } from './model/attachment';
import { attempt, parseOrRefuse, type Refusal, refuse } from './model/refusal';
import { type Seat, seatAt } from './model/seat';
import type { Records } from './records';
import type { Table } from './table';

/** The records to give `apply` for a command. */
export function readsOf(
  { rules, commands }: Rulebook,
  table: Table,
  intent: Intent,
): { sheetIds: string[]; entryIds: number[]; attachmentIds: string[] } {
  const {
    sheets = [],
    entries = [],
    attachments = [],
  } = definitionOf(commands, intent)?.reads(intent, table, rules) ?? {};
  return {
    sheetIds: [...new Set(sheets.filter((id) => typeof id === 'string'))],
    attachmentIds: attachments.filter((id) => typeof id === 'string'),
    entryIds: [...new Set(entries.filter((id) => id !== undefined))],
  };
}

/** The one way that a table changes. Gives the next table with the records to add or replace, or a refusal. */
export function apply(
  { rules, commands }: Rulebook,
  before: Records,
  asked: Seat,
  { id, intent: given, at }: Command,
  random: Random,
): Records | { refusal: Refusal } {
  return attempt(() => {
    const { game } = before.table;
    const definition = definitionOf(commands, given) ?? refuse('invalid', 'That belongs to the other game.');
    const intent = parseOrRefuse(definition.schema, given, 'Input');
    const seat = seatAt(before.table, asked);
    if (!definition.permits(seat, intent, before.table)) refuse('forbidden', 'Your seat cannot do that.');

    const table = structuredClone(before.table);
    table.revision++;
    const written: Required<Omit<Records, 'table'>> = { sheets: [], entries: [], attachments: [] };
    const declared = definition.reads(intent, before.table, rules);
    const read = {
      sheets: before.sheets.filter((sheet) => sheet.game === game),
      entries: before.entries,
      attachments: [...(before.attachments ?? []), ...table.loose],
    };
    const change = { rules, table, seat, at, random, declared, read, written };
    definition.apply(change, intent);
    settleFight(change);
    dropBlankActions(table);
    if (definition.undoable && seat.role === 'gm') table.undo = undoFor(id, before.table, change) ?? table.undo;
    written.attachments.push(...table.loose.splice(0).filter(({ id }) => attachmentIds(table).has(id)));
    return { table, ...written };
  });
}
