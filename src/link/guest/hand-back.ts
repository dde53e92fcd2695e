import { type PortableCharacter, portableOf } from '../../table/characters/portable';
import { type Command, editSheet, isSheetEdit } from '../../table/intent';
import { same } from '../../table/model/difference';
import { attempt } from '../../table/model/refusal';
import type { Sheet } from '../../table/sheet';
import type { Introduction } from '../protocol/messages';
import { type GuestData, NO_GUEST_DATA } from './guest-data';
import { ownSheet, waitingEdits } from './outbox';

/** The guest's character as last seen, with any waiting edits. */
export function characterIn(data: GuestData): PortableCharacter | null {
  const sheet = ownSheet(data);
  return sheet && portableOf(sheet, data.circumstances);
}

/**
 * Gives the player their character with the edits that are waiting, for when the table will not take them. Edits that
 * follow an earlier hand-back are added to it, so that one sheet has them all. `stopSending` empties them from the outbox.
 */
export function handBack(data: GuestData, stopSending: boolean): GuestData {
  const character = characterIn(data);
  const isForSheet = ({ intent }: Command): boolean =>
    intent.type === 'undo' || (isSheetEdit(intent) && intent.characterId === data.sheet?.id);
  const outbox = stopSending ? data.outbox.filter((command) => !isForSheet(command)) : data.outbox;
  const earlier = data.handedBack.findLast((each) => each.character.sheet.id === data.sheet?.id);
  const added = waitingEdits(data).filter(({ id }) => !earlier?.commandIds.includes(id));
  const [first] = added;
  if (!character || !first) return { ...data, outbox };

  const commandIds = added.map(({ id }) => id);
  const sheet =
    earlier && attempt(() => added.reduce((now, { intent }) => editSheet(now, intent), earlier.character.sheet));
  if (!sheet || 'refusal' in sheet)
    return { ...data, outbox, handedBack: [...data.handedBack, { id: first.id, character, commandIds }] };
  const merged = {
    ...earlier,
    character: { ...character, sheet },
    commandIds: [...earlier.commandIds, ...commandIds],
  };
  return { ...data, outbox, handedBack: data.handedBack.map((each) => (each === earlier ? merged : each)) };
}

/** Keeps the character as another copy of the table had it, if the copy that is followed now has it otherwise. */
export function keepOtherCopy(data: GuestData, arriving: Sheet, id: string): GuestData {
  const character = characterIn(data);
  if (!character || same(data.sheet, arriving)) return data;
  const commandIds = waitingEdits(data).map((edit) => edit.id);
  return { ...data, handedBack: [...data.handedBack, { id, character, commandIds, otherCopy: true }] };
}

/** What a guest takes to a new seat: their last character, and as a hand-back any edits that were waiting. */
export function forNewSeat(data: GuestData, self: Introduction | null): GuestData {
  const { key, claim, source, circumstances, handedBack, unreadable } = handBack(data, true);
  const sheet = characterIn(data)?.sheet ?? null;
  return { ...NO_GUEST_DATA, self, key, claim, source, sheet, circumstances, handedBack, unreadable };
}
