import type { Connection, Update } from '../../table/connection';
import { type Command, editSheet, IntentSchema, isSheetEdit } from '../../table/intent';
import { isFiltered, type LogPage } from '../../table/log-query';
import { byId } from '../../table/model/ids';
import { attempt, parseOrRefuse, type Refusal } from '../../table/model/refusal';
import type { Sheet } from '../../table/sheet';
import { circumstancesOf, type Traveller } from '../../table/traveller';
import type { RelayRefusal } from '../protocol/envelope';
import type { Invite } from '../protocol/invite';
import type { UnseatedStanding } from '../protocol/messages';
import type { VersionStanding } from '../protocol/version';
import type { Transport } from '../transport/transport';
import { attachmentRequests } from './attachment-requests';
import type { Belongings, HandedBack } from './belongings';
import { type Heard, openStream, type Outage } from './guest-stream';
import { characterIn, handBack } from './hand-back';
import { enqueue, withWaitingEdits } from './outbox';

export interface GuestState {
  online: boolean;
  standing: UnseatedStanding | RelayRefusal | VersionStanding | 'keyless' | 'seated' | 'connecting';
  outage?: Outage;
  free: string[];
  waitingEdits: number;
  handedBack: HandedBack[];
}

export interface GuestSide {
  newId: () => string;
  keep: (belongings: Belongings) => void;
  /** The belongings as other tabs have left them. */
  reread: () => Belongings | null;
  onChange: (state: GuestState) => void;
  /** The host refused a command that nobody is waiting on any more. */
  onRefusal: (refusal: Refusal) => void;
}

export interface GuestLink extends Connection {
  claim: (characterId: string) => void;
  ownSheet: () => Sheet | null;
  character: () => Traveller | null;
  changeHandedBack: (change: (handedBack: HandedBack[]) => HandedBack[]) => void;
  /** Takes in what other tabs have queued, sent or been handed back. */
  catchUp: () => void;
  check: () => void;
  close: () => void;
}

const CUT_OFF: Refusal = { code: 'link', message: 'You are cut off from the table, so that has to wait.' };
const RESEND_MS = 5000;
/** Keeps a guest that reads the whole log for a journal within the relay's rate. */
const PAGE_PAUSE_MS = 25;
const ENTRIES_KEPT = 30;

export function firstState({ view, outbox, handedBack }: Belongings): GuestState {
  return { online: false, standing: view ? 'seated' : 'connecting', free: [], waitingEdits: outbox.length, handedBack };
}

export function joinTable(transport: Transport, invite: Invite, start: Belongings, side: GuestSide): GuestLink {
  let kept = start;
  let state = firstState(kept);
  // A link that names this room with another key must not be handed the seat's token.
  const key = start.key ?? invite.key;
  let resend: ReturnType<typeof setTimeout> | undefined;

  /** A sheet that may hold the edit on its way. It waits for that edit's answer, or the edit would show twice. */
  let early: Sheet | null = null;
  const listeners = new Set<(update: Update) => void>();
  const senders = new Map<string, (refusal: Refusal | null) => void>();
  const readers = new Map<string, (page: LogPage | null) => void>();
  const attachments = attachmentRequests((id) => state.online && stream.send({ type: 'readAttachment', id }));
  const skillReaders: ((names: string[]) => void)[] = [];
  const giveSkills = (names: string[]): void => skillReaders.splice(0).forEach((resolve) => resolve(names));
  const ownSheet = (): Sheet | null => kept.sheet && withWaitingEdits(kept.sheet, kept.outbox);

  function change(belongings: Partial<Belongings>, next: Partial<GuestState> = {}): void {
    kept = { ...kept, ...belongings };
    side.keep(kept);
    side.onChange((state = { ...state, ...next, waitingEdits: kept.outbox.length, handedBack: kept.handedBack }));
  }

  function tell(update: Partial<Update>): void {
    const { view } = kept;
    const sheet = ownSheet();
    if (view)
      for (const listener of listeners)
        listener({ view, sheets: sheet ? [sheet] : [], entries: [], fresh: false, ...update });
  }

  /** One command is on its way at a time, which keeps them in order through any number of resends. */
  function sendFirst(): void {
    const [first] = kept.outbox;
    clearTimeout(resend);
    if (!first || !state.online) return;
    if (!first.sent) change({ outbox: kept.outbox.with(0, { ...first, sent: true }) });
    stream.send({ type: 'command', id: first.id, intent: first.intent });
    resend = setTimeout(stream.restart, RESEND_MS);
  }

  function catchUp(): void {
    // A tab that is sending keeps to its own order.
    const found = early || (state.online && kept.outbox.length > 0) ? null : side.reread();
    if (found?.self.token !== kept.self.token) return;
    // Another tab may have had the answer that a tap in this one waits for. Asking again gets it.
    const awaited = kept.outbox.filter(({ id }) => senders.has(id) && !byId(found.outbox, id));
    const outbox = [...awaited, ...found.outbox];
    change(state.online ? { outbox, handedBack: found.handedBack } : { ...found, outbox });
    tell({});
    sendFirst();
  }

  function abandonReads(): void {
    readers.forEach((resolve) => resolve(null));
    giveSkills([]);
  }

  function received(body: Heard): void {
    if (!state.online) catchUp();
    kept = { ...kept, key };
    switch (body.type) {
      case 'standing':
        // The GM may yet admit a guest who waits, or undo a removal.
        if (body.standing !== 'waiting' && body.standing !== 'removed') stream.close();
        return change({ view: null, entries: [] }, { standing: body.standing, online: false, outage: undefined });
      case 'sheet': {
        const [first] = kept.outbox;
        early = first && isSheetEdit(first.intent) && body.sheet.id === kept.sheet?.id ? body.sheet : null;
        if (early) return;
        change({ ...(body.sheet.id !== kept.sheet?.id && handBack(kept, true)), sheet: body.sheet });
        if (first !== kept.outbox[0]) sendFirst();
        return tell({});
      }
      case 'update': {
        const { view, entries, free, fresh } = body;
        const known = new Map([...kept.entries, ...entries].map((entry) => [entry.id, entry]));
        const own = view.seat.role === 'player' && view.seat.characterId === kept.sheet?.id;
        const circumstances = own ? circumstancesOf(view, kept.sheet?.id) : kept.circumstances;
        change(
          { view, circumstances, entries: [...known.values()].sort((a, b) => b.id - a.id).slice(0, ENTRIES_KEPT) },
          { online: true, standing: 'seated', outage: undefined, free },
        );
        if (fresh) {
          abandonReads();
          attachments.askAgain();
        }
        tell({ entries, fresh });
        return fresh ? sendFirst() : undefined;
      }
      case 'attachment':
        return attachments.answered(body.id, body.attachment);
      case 'skills':
        return giveSkills(body.names);
      case 'page':
        return readers.get(body.id)?.(body.page);
      case 'done':
        if (kept.outbox[0]?.id !== body.id) return;
        if (body.refusal && isSheetEdit(kept.outbox[0].intent))
          change(handBack(kept, body.refusal.code === 'forbidden'));
        change({ outbox: kept.outbox.filter(({ id }) => id !== body.id), sheet: early ?? kept.sheet });
        if (early ?? body.refusal) tell({});
        early = null;
        (senders.get(body.id) ?? ((refusal) => refusal && side.onRefusal(refusal)))(body.refusal);
        senders.delete(body.id);
        return sendFirst();
    }
  }

  const stream = openStream(transport, { ...invite, key }, kept.self, side.newId, {
    received,
    lost(reason, outage) {
      clearTimeout(resend);
      early = null;
      abandonReads();
      change({}, { online: false, outage, ...(reason && { standing: reason }) });
    },
  });

  async function send(command: Command): Promise<Refusal | null> {
    const { intent } = command;
    if (!state.online) catchUp();
    const sheet = ownSheet();
    const isEdit = sheet !== null && isSheetEdit(intent) && intent.characterId === sheet.id;
    const checked = attempt(() => (isEdit ? editSheet(sheet, intent) : parseOrRefuse(IntentSchema, intent, 'Input')));
    if ('refusal' in checked) return checked.refusal;
    if (!isEdit && !state.online) return CUT_OFF;
    change({ outbox: enqueue(kept.outbox, command) });
    if (kept.outbox.length === 1) sendFirst();
    if (!isEdit) return new Promise((resolve) => senders.set(command.id, resolve));
    tell({});
    return null;
  }

  return {
    send,
    subscribe(listener) {
      listeners.add(listener);
      tell({ fresh: true });
      return () => listeners.delete(listener);
    },
    readSheet: (characterId) => Promise.resolve(kept.sheet?.id === characterId ? ownSheet() : null),
    readAttachment: attachments.read,
    readSkills: () =>
      new Promise((resolve) => {
        if (!state.online) return resolve([]);
        skillReaders.push(resolve);
        stream.send({ type: 'readSkills' });
      }),
    async readLog(query) {
      const id = side.newId();
      const newest = query.before === null && !isFiltered(query);
      if (query.before !== null) await new Promise((resolve) => setTimeout(resolve, PAGE_PAUSE_MS));
      if (state.online) stream.send({ type: 'readLog', id, query });
      const page = state.online ? await new Promise<LogPage | null>((resolve) => readers.set(id, resolve)) : null;
      readers.delete(id);
      if (page && newest) change({ entries: page.entries });
      return page ?? { entries: newest ? kept.entries : [], more: false, cutShort: true };
    },
    claim: (characterId) => stream.send({ type: 'claim', characterId }),
    ownSheet,
    character: () => characterIn(kept),
    changeHandedBack: (next) => change({ handedBack: next(kept.handedBack) }),
    catchUp,
    check: stream.check,
    close() {
      clearTimeout(resend);
      stream.close();
    },
  };
}
