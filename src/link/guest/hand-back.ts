import { editSheet, isSheetEdit } from '../../table/intent';
import { attempt } from '../../table/model/refusal';
import { type Traveller, travellerOf } from '../../table/traveller';
import type { Introduction } from '../protocol/messages';
import { type Belongings, noBelongings } from './belongings';
import { withWaitingEdits } from './outbox';

/** The guest's character as last seen, with any waiting edits. */
export function characterIn({ sheet, outbox, circumstances }: Belongings): Traveller | null {
  return sheet && travellerOf(withWaitingEdits(sheet, outbox), circumstances);
}

/**
 * Gives the player their character with the edits that are waiting, for when the table will not take them. Edits that
 * follow an earlier hand-back are added to it, so that one sheet has them all. Those that `leave` go from the outbox.
 */
export function handBack(kept: Belongings, leave: boolean): Pick<Belongings, 'outbox' | 'handedBack'> {
  const character = characterIn(kept);
  const edits = kept.outbox.filter(({ intent }) => isSheetEdit(intent) && intent.characterId === kept.sheet?.id);
  const outbox = leave ? kept.outbox.filter((command) => !edits.includes(command)) : kept.outbox;
  const earlier = kept.handedBack.findLast((each) => each.character.sheet.id === kept.sheet?.id);
  const added = edits.filter(({ id }) => !earlier?.commandIds.includes(id));
  const [first] = added;
  if (!character || !first) return { outbox, handedBack: kept.handedBack };

  const commandIds = added.map(({ id }) => id);
  const sheet =
    earlier &&
    attempt(() =>
      added.reduce((now, { intent }) => (isSheetEdit(intent) ? editSheet(now, intent) : now), earlier.character.sheet),
    );
  if (!sheet || 'refusal' in sheet)
    return { outbox, handedBack: [...kept.handedBack, { id: first.id, character, commandIds }] };
  const merged = {
    id: earlier.id,
    character: { ...character, sheet },
    commandIds: [...earlier.commandIds, ...commandIds],
  };
  return { outbox, handedBack: kept.handedBack.map((each) => (each === earlier ? merged : each)) };
}

/** What a guest takes to a new seat: their last character, and as a hand-back any edits that were waiting. */
export function forNewSeat(kept: Belongings | null, self: Introduction): Belongings {
  if (!kept) return noBelongings(self);
  return {
    ...noBelongings(self),
    key: kept.key,
    sheet: characterIn(kept)?.sheet ?? null,
    circumstances: kept.circumstances,
    handedBack: handBack(kept, true).handedBack,
  };
}
