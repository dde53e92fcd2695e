import * as v from 'valibot';
import { byId, withRow } from '../model/ids';
import { Prices, TableKind, USUAL_PRICES } from '../model/price-list';
import { Name } from '../model/primitives';
import { parseOrRefuse } from '../model/refusal';
import { command } from './definition';
import { gmOnly } from './permissions';

export const renameTable = command({
  schema: v.object({ type: v.literal('renameTable'), name: Name }),
  typed: true,
  permits: gmOnly,
  apply({ table }, { name }) {
    table.name = name;
  },
});

export const setPrices = command({
  schema: v.object({ type: v.literal('setPrices'), kind: TableKind, change: v.partial(Prices) }),
  permits: gmOnly,
  apply({ table }, { kind, change }) {
    const prices = { ...(byId(table.priceLists, kind) ?? USUAL_PRICES[kind]), ...change };
    table.priceLists = withRow(table.priceLists, { id: kind, ...parseOrRefuse(Prices, prices, 'Prices') });
  },
});

export const binTable = command({
  schema: v.object({ type: v.literal('binTable'), binned: v.boolean() }),
  // The list of tables has its own way back, from the bin.
  undo: 'nobody',
  permits: gmOnly,
  apply({ table }, { binned }) {
    table.binned = binned;
  },
});
