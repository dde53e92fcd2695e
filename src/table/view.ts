import * as v from 'valibot';
import { CardView, cardView } from './cards/views/view';
import { DiceView, diceView } from './dice/views/view';
import { type Seat, seatAt } from './model/seat';
import type { Table } from './table';
import { commonView } from './views/view';

export const ViewSchema = v.variant('game', [DiceView, CardView]);
export type View = v.InferOutput<typeof ViewSchema>;

/** All that a seat knows of the table, built from named fields so that a new secret is left out by default. */
export function viewFor(table: Table, asked: Seat): View {
  const base = commonView(table, seatAt(table, asked), table.latest?.entryId ?? null);
  return table.game === 'dice' ? diceView(table, base) : cardView(table, base);
}

export type SeenAction = View['actions'][number];

/** Nobody has put it into words, and it answers no other test: it is only what the GM has set in the picker. */
export function isUnspoken(action: SeenAction): boolean {
  return action.words === '' && !('answers' in action && action.answers);
}
