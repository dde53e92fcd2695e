import { cardStateOf } from '../../table/characters/portable';
import type { Connection, Update } from '../../table/connection';
import { isFiltered } from '../../table/log-query';
import { type Claim, outranks } from '../../table/model/claim';
import { withRow } from '../../table/model/ids';
import { controls } from '../../table/model/seat';
import type { Sheet } from '../../table/sheet';
import type { RelayRefusal } from '../protocol/envelope';
import { extentOf } from '../protocol/holding';
import type { Invite } from '../protocol/invite';
import type { Introduction, UnseatedStanding, VersionStanding } from '../protocol/messages';
import type { Transport } from '../transport/transport';
import { type CommandEvents, commandSender } from './commands';
import type { GuestCache } from './guest-cache';
import type { GuestData, HandedBack } from './guest-data';
import { type HostEvent, openStream, type Outage } from './guest-stream';
import { keepOtherCopy } from './hand-back';
import { ownSheet, ownView } from './outbox';
import { hostReads } from './reads';
import { fetchRecap, withRecap } from './recap';
import type { GuestSession } from './session';

export interface GuestState {
  online: boolean;
  standing: UnseatedStanding | RelayRefusal | VersionStanding | 'keyless' | 'seated' | 'connecting';
  outage?: Outage;
  free: string[];
  waitingEdits: number;
  handedBack: HandedBack[];
}

export interface GuestSide extends CommandEvents {
  self: Introduction;
  cache: GuestCache;
  newId: () => string;
  onChange: (state: GuestState) => void;
  /** Another device runs the table now, so no entry that was read before can be relied on. */
  onNewHost?: () => void;
}

export interface GuestLink extends Connection {
  claim: (characterId: string) => void;
  /** Tells the host that this shared screen gives up its seat. */
  sayLeaving: () => void;
  /** Call on waking: it tests the connection, and sends what other tabs have left waiting. */
  check: () => void;
  close: () => void;
}

const ENTRIES_KEPT = 30;

export function firstState({ view, outbox, handedBack }: GuestData): GuestState {
  return { online: false, standing: view ? 'seated' : 'connecting', free: [], waitingEdits: outbox.length, handedBack };
}

function withUpdate(data: GuestData, { view, entries }: Pick<Update, 'view' | 'entries'>): GuestData {
  const own = view.seat.role === 'player' && view.seat.characterId === data.sheet?.id;
  // A phone that is given another hero must not keep the private notes of the last.
  const kept = data.entries.filter(({ privateTo }) => !privateTo || controls(view.seat, privateTo.id));
  const newestFirst = entries.reduce(withRow, kept).toSorted((a, b) => b.id - a.id);
  const circumstances = own ? cardStateOf(view, data.sheet?.id) : data.circumstances;
  return withRecap({ ...data, view, circumstances, entries: newestFirst.slice(0, ENTRIES_KEPT) }, entries);
}

/** A guest's connection to a table. It follows the host's messages, and hands each to the part that it concerns. */
export function joinTable(transport: Transport, invite: Invite, side: GuestSide): GuestLink {
  const { self, cache } = side;
  // A link that names this room with another key must not be handed the seat's token.
  const key = cache.data().key ?? invite.key;
  const listeners = new Set<(update: Update) => void>();
  let state = firstState(cache.data());
  /** The claim of the copy that is on this tab's screen. */
  let shown = cache.data().source;
  /** The host's copy does not continue the one that the kept sheet came from. */
  let forked = false;

  function setState(next: Partial<GuestState> = {}): void {
    const { outbox, handedBack } = cache.data();
    state = { ...state, ...next, waitingEdits: outbox.length, handedBack };
    cache.setOnline(state.online);
    side.onChange(state);
  }

  function publish(update: Partial<Update> = {}): void {
    const view = ownView(cache.data());
    const sheet = ownSheet(cache.data());
    if (!view) return;
    for (const listener of listeners)
      listener({ view, sheets: sheet ? [sheet] : [], entries: [], fresh: false, ...update });
  }

  const session: GuestSession = {
    isOnline: () => state.online,
    send: (message) => stream.send(message),
    restart: () => stream.restart(),
    data: cache.data,
    // Another tab may have asked for a new seat, which must get nothing that belongs to this one.
    update: (change) => cache.update((data) => (data.self?.token === self.token ? change(data) : data)),
    showSheet: publish,
  };
  const commands = commandSender(session, side);
  const reads = hostReads(session, side.newId);

  function goOffline(next: Partial<GuestState>): void {
    setState({ ...next, online: false });
    commands.reset();
    reads.reset();
    // While offline, this tab learns of other tabs' changes only from the stored record.
    void cache.refresh();
  }

  function takeUpdate(body: Extract<HostEvent, { type: 'update' }>, source: Claim): void {
    const contact = { at: Date.now(), farewell: null };
    const isNewHost = source.id !== shown.id;
    shown = source;
    forked = false;
    void session.update((data) => withUpdate({ ...data, source, contact, ...(isNewHost && { entries: [] }) }, body));
    setState({ online: true, standing: 'seated', outage: undefined, free: body.free });
    if (body.fresh) {
      reads.reset();
      commands.reset();
      void commands.sendNext();
    }
    if (body.fresh || !cache.data().recap) void fetchRecap(session, reads.readPage);
    if (isNewHost) side.onNewHost?.();
    publish({ entries: body.entries, fresh: body.fresh });
  }

  function keepForkedSheet(arriving: Sheet, source: Claim): void {
    // A change is applied more than once, so its id is made outside it.
    const id = side.newId();
    // Another tab may have kept the same sheet already.
    void session.update((data) =>
      data.source.id === source.id ? data : { ...keepOtherCopy(data, arriving, id), source },
    );
  }

  function received(body: HostEvent, claim: Claim): void {
    if (cache.data().key !== key) void session.update((data) => ({ ...data, key }));
    switch (body.type) {
      case 'farewell': {
        const contact = { at: Date.now(), farewell: body.reason };
        // A stale host says so at every hello, which is no sign of play.
        if (body.reason !== 'outranked') void session.update((data) => ({ ...data, contact }));
        return goOffline({ outage: body.reason });
      }
      case 'lineage': {
        const { source } = cache.data();
        forked = source.generation > 0 && !body.claimIds.includes(source.id);
        return;
      }
      case 'standing':
        // The GM may yet admit a guest who waits, or undo a removal.
        if (body.standing !== 'waiting' && body.standing !== 'removed') stream.close();
        void session.update((data) => ({ ...data, view: null, entries: [], recap: null }));
        return goOffline({ standing: body.standing, outage: undefined });
      case 'update':
        return takeUpdate(body, claim);
      case 'sheet':
        if (forked) keepForkedSheet(body.sheet, claim);
        return commands.receiveSheet(body.sheet);
      case 'done':
        return commands.answered(body.id, body.refusal);
      default:
        return reads.answered(body);
    }
  }

  const stream = openStream(transport, { ...invite, key }, self, side.newId, {
    follows: () => ({ claim: cache.data().claim, ...extentOf(cache.data().entries) }),
    outranked: (claim) => void cache.update((data) => (outranks(claim, data.claim) ? { ...data, claim } : data)),
    received,
    lost: (reason, outage) => goOffline({ outage, ...(reason && { standing: reason }) }),
  });
  const unsubscribe = cache.subscribe((fromOtherTab) => {
    setState();
    if (!fromOtherTab) return;
    publish();
    if (cache.data().outbox.length > 0) void commands.sendNext();
  });

  return {
    send: commands.send,
    subscribe(listener) {
      listeners.add(listener);
      publish({ fresh: true });
      return () => listeners.delete(listener);
    },
    readSheet: (characterId) => Promise.resolve(cache.data().sheet?.id === characterId ? ownSheet(cache.data()) : null),
    readAttachment: reads.readAttachment,
    readSkills: reads.readSkills,
    async readLog(query) {
      const newest = query.before === null && !isFiltered(query);
      const page = await reads.readPage(query);
      if (page && newest) void session.update((data) => ({ ...data, entries: page.entries }));
      return page ?? { entries: newest ? cache.data().entries : [], more: false, cutShort: true };
    },
    claim: (characterId) => stream.send({ type: 'claim', characterId }),
    sayLeaving: () => stream.send({ type: 'leave' }),
    check() {
      stream.check();
      void cache.refresh();
    },
    close() {
      unsubscribe();
      stream.close();
      goOffline({});
    },
  };
}
