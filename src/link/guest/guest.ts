import type { Connection, Update } from '../../table/connection';
import { type Command, editSheet, IntentSchema, isSheetEdit } from '../../table/intent';
import { isFiltered, type LogPage } from '../../table/log-query';
import { attempt, parseOrRefuse, type Refusal } from '../../table/model/refusal';
import type { Sheet } from '../../table/sheet';
import type { RelayRefusal } from '../protocol/envelope';
import type { HostBody, UnseatedStanding } from '../protocol/messages';
import type { VersionStanding } from '../protocol/version';
import type { Transport } from '../transport/transport';
import type { Belongings } from './belongings';
import { type Invite, openStream } from './guest-stream';
import { enqueue, withWaitingEdits } from './outbox';

export interface GuestState {
  online: boolean;
  standing: UnseatedStanding | RelayRefusal | VersionStanding | 'seated' | 'connecting';
  free: string[];
  waitingEdits: number;
}

export interface GuestSide {
  newId: () => string;
  keep: (belongings: Belongings) => void;
  onChange: (state: GuestState) => void;
  /** The host refused a command that nobody is waiting on any more. */
  onRefusal: (refusal: Refusal) => void;
}

export interface GuestLink extends Connection {
  claim: (characterId: string) => void;
  ownSheet: () => Sheet | null;
  check: () => void;
  close: () => void;
}

const CUT_OFF: Refusal = { code: 'link', message: 'You are cut off from the table, so that has to wait.' };
const RESEND_MS = 5000;
/** Keeps a guest that reads the whole log for a journal within the relay's rate. */
const PAGE_PAUSE_MS = 25;
const ENTRIES_KEPT = 30;

export function joinTable(transport: Transport, invite: Invite, start: Belongings, side: GuestSide): GuestLink {
  let kept = start;
  let state: GuestState = { online: false, standing: kept.view ? 'seated' : 'connecting', free: [], waitingEdits: 0 };
  let resend: ReturnType<typeof setTimeout> | undefined;
  let sentId = kept.outbox[0]?.id;
  /** A sheet that may hold the edit on its way. It waits for that edit's answer, or the edit would show twice. */
  let early: Sheet | null = null;
  const listeners = new Set<(update: Update) => void>();
  const senders = new Map<string, (refusal: Refusal | null) => void>();
  const readers = new Map<string, (page: LogPage | null) => void>();
  const skillReaders: ((names: string[]) => void)[] = [];
  const giveSkills = (names: string[]): void => skillReaders.splice(0).forEach((resolve) => resolve(names));
  const ownSheet = (): Sheet | null => kept.sheet && withWaitingEdits(kept.sheet, kept.outbox);

  function change(belongings: Partial<Belongings>, next: Partial<GuestState> = {}): void {
    kept = { ...kept, ...belongings };
    side.keep(kept);
    side.onChange((state = { ...state, ...next, waitingEdits: kept.outbox.length }));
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
    sentId = first.id;
    stream.send({ type: 'command', id: first.id, intent: first.intent });
    resend = setTimeout(stream.restart, RESEND_MS);
  }

  function abandonReads(): void {
    readers.forEach((resolve) => resolve(null));
    giveSkills([]);
  }

  function received(body: HostBody): void {
    switch (body.type) {
      case 'standing':
        // The GM may yet admit a guest who waits, or undo a removal.
        if (body.standing !== 'waiting' && body.standing !== 'removed') stream.close();
        return change({ view: null, entries: [] }, { standing: body.standing, online: false });
      case 'sheet': {
        const [first] = kept.outbox;
        early = first && isSheetEdit(first.intent) && body.sheet.id === kept.sheet?.id ? body.sheet : null;
        if (early) return;
        change({ sheet: body.sheet });
        return tell({});
      }
      case 'update': {
        const { view, entries, free, fresh } = body;
        const known = new Map([...kept.entries, ...entries].map((entry) => [entry.id, entry]));
        change(
          { view, entries: [...known.values()].sort((a, b) => b.id - a.id).slice(0, ENTRIES_KEPT) },
          { online: true, standing: 'seated', free },
        );
        if (fresh) abandonReads();
        tell({ entries, fresh });
        return fresh ? sendFirst() : undefined;
      }
      case 'skills':
        return giveSkills(body.names);
      case 'page':
        return readers.get(body.id)?.(body.page);
      case 'done':
        if (kept.outbox[0]?.id !== body.id) return;
        change({ outbox: kept.outbox.slice(1), sheet: early ?? kept.sheet });
        if (early ?? body.refusal) tell({});
        early = null;
        (senders.get(body.id) ?? ((refusal) => refusal && side.onRefusal(refusal)))(body.refusal);
        senders.delete(body.id);
        return sendFirst();
    }
  }

  const stream = openStream(transport, invite, kept.self, side.newId, {
    received,
    lost(reason) {
      clearTimeout(resend);
      abandonReads();
      change({}, { online: false, ...(reason && { standing: reason }) });
    },
  });

  async function send(command: Command): Promise<Refusal | null> {
    const { intent } = command;
    const sheet = ownSheet();
    const isEdit = sheet !== null && isSheetEdit(intent) && intent.characterId === sheet.id;
    const checked = attempt(() => (isEdit ? editSheet(sheet, intent) : parseOrRefuse(IntentSchema, intent, 'Input')));
    if ('refusal' in checked) return checked.refusal;
    if (!isEdit && !state.online) return CUT_OFF;
    change({ outbox: enqueue(kept.outbox, command, sentId) });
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
    check: stream.check,
    close() {
      clearTimeout(resend);
      stream.close();
    },
  };
}
