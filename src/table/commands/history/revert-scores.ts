import * as v from 'valibot';
import { reverted, same } from '../../model/difference';
import { EntryId, Id } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { saveSheet, sheetOf } from '../characters/members';
import { command } from '../definition';
import { amend } from '../entries';
import { gmOnly } from '../permissions';

/** Puts back the scores in one line of the log, but for any that have been changed again since. */
export const revertScores = command({
  schema: v.object({ type: v.literal('revertScores'), characterId: Id, entryId: EntryId }),
  permits: gmOnly,
  reads: ({ characterId, entryId }) => ({ sheets: [characterId], entries: [entryId] }),
  apply(change, { characterId, entryId }) {
    const entry = amend(change, entryId);
    if (entry.kind !== 'event' || entry.event.type !== 'scoresChanged' || entry.characterId !== characterId)
      refuse('entryUnknown');
    const sheet = sheetOf(change, characterId);
    const earlier = reverted(sheet, entry.event.differences);
    if (same(sheet, earlier)) refuse('scoresMovedOn');
    saveSheet(change, { ...earlier, id: characterId });
    entry.struck = true;
  },
});
