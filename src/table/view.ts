import * as v from 'valibot';
import { CardView, cardView } from './cards/views/view';
import { DiceView, diceView } from './dice/views/view';
import type { Entry } from './entry';
import { type Seat, seatAt } from './model/seat';
import type { Table } from './table';
import { commonView } from './views/view';

export const ViewSchema = v.variant('game', [DiceView, CardView]);
export type View = v.InferOutput<typeof ViewSchema>;

/** All that a seat knows of the table, built from named fields so that a new secret is left out by default. */
export function viewFor(table: Table, asked: Seat): View {
  const base = commonView(table, seatAt(table, asked));
  return table.game === 'dice' ? diceView(table, base) : cardView(table, base);
}

export type SeenAction = View['actions'][number];

export function canTakeBack({ gm }: View, entry: Entry): boolean {
  return gm !== null && !entry.struck && 'actionId' in entry;
}
