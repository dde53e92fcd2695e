import * as v from 'valibot';
import { restorableEntryIds } from './cards/model/table';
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
  const base = commonView(table, seatAt(table, asked), table.game === 'cards' ? restorableEntryIds(table) : []);
  return table.game === 'dice' ? diceView(table, base) : cardView(table, base);
}

export type SeenAction = View['actions'][number];

/** A play or a discard can be taken back while its cards can go back to the hand. Any other result always can. */
export function canTakeBack({ gm }: View, entry: Entry): boolean {
  if (!gm || entry.struck) return false;
  const movedCards =
    entry.kind === 'play' ? !entry.real && entry.total !== null : entry.kind === 'cards' && entry.event === 'wounds';
  return movedCards ? gm.restorable.includes(entry.id) : 'actionId' in entry;
}
