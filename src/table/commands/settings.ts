import * as v from 'valibot';
import { Name, Notes } from '../model/primitives';
import { command, readsNothing } from './definition';
import { gmOnly } from './permissions';

export const renameTable = command({
  schema: v.object({ type: v.literal('renameTable'), name: Name }),
  permits: gmOnly,
  reads: readsNothing,
  apply({ table }, { name }) {
    table.name = name;
  },
});

export const setGmNotes = command({
  schema: v.object({ type: v.literal('setGmNotes'), notes: Notes }),
  permits: gmOnly,
  reads: readsNothing,
  apply({ table }, { notes }) {
    table.notes = notes;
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
