import * as v from 'valibot';
import { CARD_COMMANDS } from './cards/commands/list';
import { Purchase, withPurchase } from './commands/characters/purchase';
import { SHEET_EDITS, type SheetEdit } from './commands/characters/sheet-edits';
import type { Definition } from './commands/definition';
import { SHARED_COMMANDS } from './commands/list';
import { definitionOf } from './commands/rulebook';
import { DICE_COMMANDS } from './dice/commands/list';
import { parseOrRefuse } from './model/refusal';
import { type Sheet, SheetSchema } from './sheet';

const PURCHASE = { schema: Purchase, edited: withPurchase };
const COMMANDS = [...SHARED_COMMANDS, ...DICE_COMMANDS, ...CARD_COMMANDS, PURCHASE];
/** What a guest who is cut off can still do to their sheet. */
const EDITS = [...SHEET_EDITS, PURCHASE];

export const IntentSchema = v.variant(
  'type',
  COMMANDS.map(({ schema }) => schema),
);

/** What a seat wants done. */
export type Intent = v.InferOutput<typeof IntentSchema>;

export interface Command {
  id: string;
  at: number;
  intent: Intent;
}

export function isSheetEdit(intent: Intent): intent is SheetEdit {
  return definitionOf(EDITS, intent) !== undefined;
}

export function editSheet(sheet: Sheet, edit: SheetEdit): Sheet {
  const definition = definitionOf<Pick<Definition, 'schema'> & { edited(sheet: Sheet, edit: SheetEdit): unknown }>(
    EDITS,
    edit,
  );
  return parseOrRefuse(SheetSchema, definition?.edited(sheet, edit), 'Sheet');
}
