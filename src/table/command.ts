import * as v from 'valibot';
import { CARD_COMMANDS } from './cards/command';
import { ACTION_COMMANDS, TABLE_COMMANDS } from './command-base';
import { DICE_COMMANDS } from './dice/command';
import { Id } from './fields';
import { SheetSchema } from './sheet';
import { SHEET_EDITS } from './sheet-edit';

export const ROSTER_COMMANDS = [
  v.object({ type: v.literal('addCharacter'), sheet: SheetSchema, npc: v.boolean() }),
  v.object({
    type: v.literal('mark'),
    characterId: Id,
    mark: v.picklist(['npc', 'present', 'binned']),
    value: v.boolean(),
  }),
  ...SHEET_EDITS,
] as const;
export type RosterCommand = v.InferOutput<(typeof ROSTER_COMMANDS)[number]>;

export const IntentSchema = v.variant('type', [
  ...ROSTER_COMMANDS,
  ...TABLE_COMMANDS,
  ...ACTION_COMMANDS,
  ...DICE_COMMANDS,
  ...CARD_COMMANDS,
]);
/** What a seat wants done. */
export type Intent = v.InferOutput<typeof IntentSchema>;

export interface Command {
  id: string;
  at: number;
  intent: Intent;
}

export function isAmong<S extends v.GenericSchema & { entries: { type: { literal: string } } }>(
  schemas: readonly S[],
  intent: { type: string },
): intent is v.InferOutput<S> & { type: string } {
  return schemas.some((schema) => schema.entries.type.literal === intent.type);
}
