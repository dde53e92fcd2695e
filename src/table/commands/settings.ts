import * as v from 'valibot';
import { Name } from '../model/primitives';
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

export const binTable = command({
  schema: v.object({ type: v.literal('binTable'), binned: v.boolean() }),
  // The list of tables has its own way back, from the bin.
  undo: 'nobody',
  permits: gmOnly,
  apply({ table }, { binned }) {
    table.binned = binned;
  },
});
