import * as v from 'valibot';
import { CardSheet, starterCardSheet } from './cards/model/sheet';
import { ownCardSheet } from './cards/views/sheet';
import { DiceSheet, starterDiceSheet } from './dice/model/sheet';
import { ownDiceSheet } from './dice/views/sheet';
import { controls, type Seat } from './model/seat';
import { sizedSheet } from './model/sheet';
import type { Table } from './table';
import type { View } from './view';

export const SheetSchema = sizedSheet(v.variant('game', [DiceSheet, CardSheet]));
export type Sheet = v.InferOutput<typeof SheetSchema>;

/** The seat's form of a sheet, or null if it is not the seat's to read. */
export function sheetFor(sheet: Sheet, seat: Seat): Sheet | null {
  if (seat.role === 'gm') return sheet;
  if (!controls(seat, sheet.id)) return null;
  return sheet.game === 'dice' ? ownDiceSheet(sheet) : ownCardSheet(sheet);
}

export function starterSheet(table: Table | View, id: string, name: string): Sheet {
  return table.game === 'dice' ? starterDiceSheet(id, name) : starterCardSheet(id, name, table.attributes);
}
