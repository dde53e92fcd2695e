import { type Command, editSheet, type Intent, isSheetEdit } from '../../table/intent';
import { attempt } from '../../table/model/refusal';
import { joinPatches } from '../../table/model/text-patch';
import type { Sheet } from '../../table/sheet';
import type { GuestData } from './guest-data';

/** One intent that does the work of two, if both are typing in the same field. */
function joined(a: Intent, b: Intent): Intent | null {
  if (!(isSheetEdit(a) && isSheetEdit(b) && 'field' in a && 'field' in b)) return null;
  if (a.characterId !== b.characterId || a.field !== b.field || a.row?.list !== b.row?.list || a.row?.id !== b.row?.id)
    return null;
  if (a.type === 'edit' && b.type === 'edit') return b;
  if (a.type !== 'editText' || b.type !== 'editText') return null;
  const patch = joinPatches(a.patch, b.patch);
  return patch && { ...b, patch };
}

/** Adds a command. Typing joins the keystroke before it, unless that one has been sent and so may have arrived. */
export function enqueue(data: GuestData, command: Command): GuestData {
  const last = data.outbox.at(-1);
  const intent = last && !last.sent && joined(last.intent, command.intent);
  return { ...data, outbox: intent ? data.outbox.with(-1, { ...command, intent }) : [...data.outbox, command] };
}

export function markFirstSent(data: GuestData): GuestData {
  const [first, ...rest] = data.outbox;
  return first ? { ...data, outbox: [{ ...first, sent: true }, ...rest] } : data;
}

/** The guest's sheet as it will be once the waiting edits have arrived. */
export function ownSheet({ sheet, outbox }: GuestData): Sheet | null {
  if (!sheet) return null;
  return outbox.reduce((current, { intent }) => {
    const next =
      isSheetEdit(intent) && intent.characterId === sheet.id ? attempt(() => editSheet(current, intent)) : current;
    return 'refusal' in next ? current : next;
  }, sheet);
}
