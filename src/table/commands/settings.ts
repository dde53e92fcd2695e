import * as v from 'valibot';
import { Name } from '../model/primitives';
import { command, readsNothing } from './definition';
import { gmOnly } from './permissions';

export const renameTable = command({
  schema: v.object({ type: v.literal('renameTable'), name: Name }),
  typed: true,
  permits: gmOnly,
  reads: readsNothing,
  apply({ table }, { name }) {
    table.name = name;
  },
});

export const binTable = command({
  schema: v.object({ type: v.literal('binTable'), binned: v.boolean() }),
  // The list of tables has its own way back, from the bin.
  undo: 'nobody',
  permits: gmOnly,
  reads: readsNothing,
  apply({ table }, { binned }) {
    table.binned = binned;
  },
});
