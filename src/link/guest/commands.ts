import type { SheetEdit } from '../../table/commands/characters/sheet-edits';
import { type Command, editSheet, IntentSchema, isSheetEdit } from '../../table/intent';
import { same } from '../../table/model/difference';
import { byId } from '../../table/model/ids';
import { attempt, parseOrRefuse, type Refusal } from '../../table/model/refusal';
import type { Sheet } from '../../table/sheet';
import type { GuestData } from './guest-data';
import { handBack } from './hand-back';
import { enqueue, markFirstSent, ownSheet } from './outbox';
import type { GuestSession } from './session';

export interface CommandEvents {
  /** The host refused a command that nobody is waiting on any more. */
  onRefusal: (refusal: Refusal) => void;
  /** An edit can be neither sent nor stored, so a reload would lose it. */
  onUnsaved: () => void;
}

interface CommandSender {
  send: (command: Command) => Promise<Refusal | null>;
  /** Sends the first waiting command, whichever tab queued it, unless one is on its way. */
  sendNext: () => Promise<void>;
  answered: (id: string, refusal: Refusal | null) => void;
  receiveSheet: (sheet: Sheet) => void;
  /** Call when an answer may have been lost. */
  reset: () => void;
}

const CUT_OFF: Refusal = { kind: 'cutOff' };
const RESEND_MS = 5000;

/** Takes an answered command out of the outbox. Another tab may have done so already. */
function withAnswer(data: GuestData, id: string, refusal: Refusal | null): GuestData {
  const command = byId(data.outbox, id);
  // The refusal of a clashing name quotes it, so there is nothing more to hand back.
  const isLost = refusal && refusal.kind !== 'changedElsewhere';
  const next = command && isLost && isSheetEdit(command.intent) ? handBack(data, refusal.kind === 'forbidden') : data;
  return { ...next, outbox: next.outbox.filter((each) => each.id !== id) };
}

/** Edits that were waiting for another character are handed back. */
function withSheet(data: GuestData, sheet: Sheet): GuestData {
  return { ...(sheet.id === data.sheet?.id ? data : handBack(data, true)), sheet };
}

/** One command is on its way at a time, which keeps them in order through any number of resends. */
export function commandSender(session: GuestSession, on: CommandEvents): CommandSender {
  /** The commands whose callers wait for the host's answer. A sheet edit is not among them. */
  const awaited = new Map<string, { command: Command; resolve: (refusal: Refusal | null) => void }>();
  let inFlight: { id: string; timer: ReturnType<typeof setTimeout> } | null = null;
  let preparing = false;
  /** A sheet that may already include the first waiting edit. It is held until the answer, or that edit would show twice. */
  let heldSheet: Sheet | null = null;
  /** The latest edit that the host took, with the sheet before it, so that its Undo shows even while cut off. */
  let taken: { id: string; intent: SheetEdit; before: Sheet } | null = null;

  function takeSheet(sheet: Sheet): void {
    heldSheet = null;
    void session.update((data) => withSheet(data, sheet));
    session.showSheet();
  }

  function showUndone(commandId: string): void {
    if (taken?.id !== commandId) return;
    const { intent, before } = taken;
    const after = attempt(() => editSheet(before, intent));
    void session.update((data) => (same(data.sheet, after) ? { ...data, sheet: before } : data));
  }

  function reset(): void {
    clearTimeout(inFlight?.timer);
    inFlight = null;
  }

  async function sendNext(): Promise<void> {
    if (inFlight || preparing || !session.isOnline()) return;
    // The mark is stored first, so that no tab joins more typing to a command that the host may have applied.
    preparing = true;
    await session.update(markFirstSent);
    preparing = false;
    if (!session.isOnline()) return;
    const { outbox } = session.data();
    if (outbox[0] && !outbox[0].sent) return sendNext();
    // If another tab got the answer to a command of this one's, sending it again gets the answer here too.
    const next = [...awaited.values()].find(({ command }) => !byId(outbox, command.id))?.command ?? outbox[0];
    if (next) {
      inFlight = { id: next.id, timer: setTimeout(session.restart, RESEND_MS) };
      session.send({ type: 'command', id: next.id, intent: next.intent });
    } else if (heldSheet) takeSheet(heldSheet);
  }

  async function send(command: Command): Promise<Refusal | null> {
    const { intent } = command;
    const sheet = ownSheet(session.data());
    const isEdit = sheet !== null && isSheetEdit(intent) && intent.characterId === sheet.id;
    const checked = attempt(() => (isEdit ? editSheet(sheet, intent) : parseOrRefuse(IntentSchema, intent, 'Input')));
    if ('refusal' in checked) return checked.refusal;
    const isWaitingUndo =
      intent.type === 'undo' && (!session.isOnline() || byId(session.data().outbox, intent.commandId) !== undefined);
    const canWait = isEdit || isWaitingUndo;
    if (!canWait && !session.isOnline()) return CUT_OFF;
    if (isWaitingUndo) showUndone(intent.commandId);
    const saving = session.update((data) => enqueue(data, command));
    void sendNext();
    if (!canWait) return new Promise((resolve) => awaited.set(command.id, { command, resolve }));
    session.showSheet();
    if (!(await saving) && !session.isOnline()) on.onUnsaved();
    return null;
  }

  return {
    send,
    sendNext,
    reset,
    answered(id, refusal) {
      if (id !== inFlight?.id) return;
      reset();
      const { sheet: before, outbox } = session.data();
      const intent = byId(outbox, id)?.intent;
      if (before && intent && isSheetEdit(intent) && !refusal) taken = { id, intent, before };
      void session.update((data) => withAnswer(data, id, refusal));
      if (heldSheet) takeSheet(heldSheet);
      else if (refusal) session.showSheet();
      const caller = awaited.get(id);
      awaited.delete(id);
      if (caller) caller.resolve(refusal);
      else if (refusal) on.onRefusal(refusal);
      void sendNext();
    },
    receiveSheet(sheet) {
      const { outbox, sheet: current } = session.data();
      if (outbox[0] && isSheetEdit(outbox[0].intent) && sheet.id === current?.id) heldSheet = sheet;
      else takeSheet(sheet);
    },
  };
}
