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

export type SeenAction = View['actions'][number];

/** Nobody has put it into words, and it answers no other test: it is only what the GM has set in the picker. */
export function isUnspoken(action: SeenAction): boolean {
  return action.words === '' && !('answers' in action && action.answers);
}
