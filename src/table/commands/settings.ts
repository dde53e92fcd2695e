import * as v from 'valibot';
import { Name, Notes } from '../model/primitives';
import { parseOrRefuse } from '../model/refusal';
import { TextPatch } from '../model/text-patch';
import { command, readsNothing } from './definition';
import { gmOnly } from './permissions';
import { applyPatch } from './text-merge';

export const renameTable = command({
  schema: v.object({ type: v.literal('renameTable'), name: Name }),
  permits: gmOnly,
  reads: readsNothing,
  apply({ table }, { name }) {
    table.name = name;
  },
});


export const binTable = command({
  schema: v.object({ type: v.literal('binTable'), binned: v.boolean() }),
  permits: gmOnly,
  reads: readsNothing,
  apply({ table }, { binned }) {
    table.binned = binned;
  },
});
