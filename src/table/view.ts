import * as v from 'valibot';
import { cardView, CardView } from './cards/view';
import { diceView, DiceView } from './dice/view';
import { type Seat, seatAt } from './seat';
import type { Table } from './table';
import { viewBase } from './view-base';

export const ViewSchema = v.variant('game', [DiceView, CardView]);
export type View = v.InferOutput<typeof ViewSchema>;

/** All that a seat knows of the table, built from named fields so that a new secret is left out by default. */
export function viewFor(table: Table, asked: Seat): View {
  const base = viewBase(table, seatAt(table, asked), table.latest?.entryId ?? null);
  return table.game === 'dice' ? diceView(table, base) : cardView(table, base);
}
