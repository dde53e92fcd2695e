import * as v from 'valibot';
import { CardSheet, starterCardSheet } from './cards/sheet';
import { DiceSheet, starterDiceSheet } from './dice/sheet';
import { jsonBytes, LIMITS } from './limits';
import type { Table } from './table';
import type { View } from './view';

export const SheetSchema = v.pipe(
  v.variant('game', [DiceSheet, CardSheet]),
  v.check((sheet) => jsonBytes(sheet) <= LIMITS.sheetBytes, `must be at most ${LIMITS.sheetBytes / 1000} kB in all`),
);
export type Sheet = v.InferOutput<typeof SheetSchema>;

export function starterSheet(table: Table | View, id: string, name: string): Sheet {
  return table.game === 'dice' ? starterDiceSheet(id, name) : starterCardSheet(id, name, table.attributes);
}
