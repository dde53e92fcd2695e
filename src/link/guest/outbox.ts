import { type Command, editSheet, isSheetEdit } from '../../table/intent';
import { attempt } from '../../table/model/refusal';
import type { Sheet } from '../../table/sheet';

function sameField({ intent: a }: Command, { intent: b }: Command): boolean {
  return (
    a.type === 'edit' &&
    b.type === 'edit' &&
    a.characterId === b.characterId &&
    a.field === b.field &&
    a.row?.list === b.row?.list &&
    a.row?.id === b.row?.id
  );
}

/** Adds a command. Typing replaces the keystroke before it, unless that one is first and so may be on its way. */
export function enqueue(outbox: readonly Command[], command: Command): Command[] {
  const last = outbox.at(-1);
  return [...(last && outbox.length > 1 && sameField(last, command) ? outbox.slice(0, -1) : outbox), command];
}

/** The host's sheet as it will be once the waiting edits have arrived. */
export function withWaitingEdits(sheet: Sheet, outbox: readonly Command[]): Sheet {
  return outbox.reduce((current, { intent }) => {
    const next =
      isSheetEdit(intent) && intent.characterId === sheet.id ? attempt(() => editSheet(current, intent)) : current;
    return 'refusal' in next ? current : next;
  }, sheet);
}
