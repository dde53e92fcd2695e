import type { Table } from '../table';
import type { View } from '../view';
import { pick } from '../views/pick';

/** A new table with the house rules of the one in view. It deals its own cards, even if that one has a real deck. */
export function withHouseRules(empty: Table, view: View): Table {
  const table = { ...empty, priceLists: view.priceLists };
  if (table.game === 'dice' && view.game === 'dice') return { ...table, ...pick(view, 'chainRaises', 'damageRule') };
  if (table.game !== 'cards' || view.game !== 'cards') return table;
  // A combat style names its own deck's attributes.
  const { combat } = view.deck === table.deck ? view : table;
  return { ...table, ...pick(view, 'houseRule', 'tiesSucceed', 'extras'), combat };
}
