import type { SheetEdit } from '../../table/commands/characters/sheet-edits';
import { type Command, editSheet, type Intent, isSheetEdit } from '../../table/intent';
import { attempt } from '../../table/model/refusal';
import { joinPatches } from '../../table/model/text-patch';
import type { Sheet } from '../../table/sheet';
import type { View } from '../../table/view';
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

/**
 * Adds a command. Typing joins the keystroke before it, and an Undo takes out the command before it, unless that one has
 * been sent and so may have arrived.
 */
export function enqueue(data: GuestData, command: Command): GuestData {
  const last = data.outbox.at(-1);
  if (last && !last.sent && command.intent.type === 'undo' && command.intent.commandId === last.id)
    return { ...data, outbox: data.outbox.slice(0, -1) };
  const intent = last && !last.sent && joined(last.intent, command.intent);
  return { ...data, outbox: intent ? data.outbox.with(-1, { ...command, intent }) : [...data.outbox, command] };
}

export function markFirstSent(data: GuestData): GuestData {
  const [first, ...rest] = data.outbox;
  return first ? { ...data, outbox: [{ ...first, sent: true }, ...rest] } : data;
}

function isUndone({ outbox }: GuestData, commandId: string): boolean {
  return outbox.some(({ intent }) => intent.type === 'undo' && intent.commandId === commandId);
}

/** The waiting edits to the guest's sheet, without those that have been undone. */
export function waitingEdits(data: GuestData): { id: string; intent: SheetEdit }[] {
  return data.outbox.flatMap(({ id, intent }) =>
    isSheetEdit(intent) && intent.characterId === data.sheet?.id && !isUndone(data, id) ? { id, intent } : [],
  );
}

/** The guest's sheet as it will be once the waiting edits have arrived. */
export function ownSheet(data: GuestData): Sheet | null {
  if (!data.sheet) return null;
  return waitingEdits(data).reduce((current, { intent }) => {
    const next = attempt(() => editSheet(current, intent));
    return 'refusal' in next ? current : next;
  }, data.sheet);
}

/** The guest's view, in which Undo counts what is waiting too. */
export function ownView(data: GuestData): View | null {
  const { view, sheet } = data;
  const last = waitingEdits(data).at(-1);
  if (view && sheet && last)
    return { ...view, undo: { commandId: last.id, name: { type: last.intent.type, subject: sheet.name, detail: '' } } };
  return view?.undo && isUndone(data, view.undo.commandId) ? { ...view, undo: null } : view;
}
