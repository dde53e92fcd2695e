import * as v from 'valibot';
import { byId } from '../model/ids';
import { LIMITS } from '../model/limits';
import { Id, listOf } from '../model/primitives';
import { command, readsAnswered, readsNothing } from './definition';
import { gmOnly } from './permissions';
import { addCharacter, eraseCharacter, markCharacter } from './roster';

export const addCharacters = command({
  schema: v.object({
    type: v.literal('addCharacters'),
    sheets: listOf(addCharacter.schema.entries.sheet, LIMITS.characters),
    npc: v.boolean(),
  }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { sheets, npc }) {
    for (const sheet of sheets) addCharacter.apply(change, { type: 'addCharacter', sheet, npc });
  },
});

/** Undoes `addCharacters`. They do not go by way of the bin, which a mistaken paste would fill. */
export const withdrawCharacters = command({
  schema: v.object({ type: v.literal('withdrawCharacters'), characterIds: listOf(Id, LIMITS.characters) }),
  permits: gmOnly,
  reads: readsAnswered,
  apply(change, { characterIds }) {
    for (const characterId of characterIds) {
      if (!byId(change.table.roster, characterId)) continue;
      markCharacter.apply(change, { type: 'mark', characterId, mark: 'binned', value: true });
      eraseCharacter.apply(change, { type: 'eraseCharacter', characterId });
    }
  },
});
