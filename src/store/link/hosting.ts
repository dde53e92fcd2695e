import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { type Host, type HostState, hostTable } from '../../link/host/host';
import { type Guest, seatedIds, Seating, withClaim } from '../../link/host/seating';
import { type Extent, extentOf } from '../../link/protocol/holding';
import { type Invite, invitePath } from '../../link/protocol/invite';
import type { Farewell, Introduction } from '../../link/protocol/messages';
import { type Custody, readCustody, watchCustody } from '../../storage/database/custody';
import { outbid } from '../../storage/database/departure';
import { pruneReceipts } from '../../storage/database/receipts';
import { same } from '../../table/model/difference';
import { nameOf } from '../../table/model/names';
import { Address } from '../device/address';
import { Device, listed } from '../device/device';
import { Downloads } from '../device/downloads';
import { Notices } from '../device/notices';
import { Offline } from '../device/offline';
import { onWake, stayAwake } from '../device/wake';
import { Relays } from '../library/relays';
import { Store, type Stores } from '../stores';
import { Session } from '../table/session';
import { DirectSeats } from './direct-seats';
import { type SeatingRecord, seatingRecord } from './seating-record';
import { Transports } from './transports';

export type { Extent, Guest, Introduction };
export { extentOf, invitePath };

interface HostingState extends HostState {
  seating: Seating | null;
  /** The stored seating does not parse. It is left as it is, and nobody can join. */
  unreadable: boolean;
  /** The table is moving, or runs on another device. It is shared again when it runs here. */
  elsewhere: boolean;
}

interface Shared {
  tableId: string;
  record: SeatingRecord;
  stops: (() => void)[];
  custody?: Custody;
  host?: Host;
}

const IDLE: HostingState = {
  seating: null,
  unreadable: false,
  elsewhere: false,
  rival: null,
  room: null,
  key: null,
  waiting: [],
  connectedTokens: [],
  directTokens: [],
};

/** The GM's end of a link: it shares the open table. */
export class Hosting extends Store {
  readonly state = createStore<HostingState>(() => IDLE);
  readonly #device = this.stores.get(Device);
  readonly #session = this.stores.get(Session);
  readonly #relays = this.stores.get(Relays);
  readonly #notices = this.stores.get(Notices);
  #shared: Shared | null = null;

  constructor(stores: Stores) {
    super(stores);
    this.listen('pagehide', () => this.#shared?.host?.sayFarewell('closed'));
  }

  /** Opens the open table to guests, from now on and after any reload. */
  async start(): Promise<void> {
    const { open } = this.#session.state.getState();
    if (!open || this.#shared) return;
    const { database } = this.stores.surroundings;
    const record = this.#recordOf(open.id);
    this.#setHosted(open.id, true);
    const relay = this.#relays.current();
    const stops = [
      this.state.subscribe(({ seating }, before) => {
        if (!seating || seating === before.seating) return;
        const characterIds = seatedIds(seating);
        this.#device.set({ seated: { ...this.#device.state.getState().seated, [open.id]: characterIds } });
      }),
      this.#session.state.subscribe((session) => session.open === open || this.#leaveTable(open.id)),
      // Stopping in one tab stops them all.
      this.#device.state.subscribe(({ hosted }) => hosted.includes(open.id) || this.#close('stopped')),
      this.#device.state.subscribe(() => {
        if (this.#relays.current() === relay || !this.#shared) return;
        this.#close('moved');
        void this.start();
      }),
      watchCustody(database, open.id, () => void this.#followCustody()),
      onWake(this.page, () => void this.#followCustody()),
      stayAwake(this.page),
    ];
    const shared: Shared = (this.#shared = { tableId: open.id, record, stops });
    const custody = (shared.custody = await this.#notices.guarded(() => readCustody(database, open.id)));
    if (this.#shared !== shared) return;
    if (!custody) return this.#close();
    if (custody.state !== 'here') return this.#standBy(open.id, custody);
    const { claim } = custody;
    void this.#notices.guarded(() => pruneReceipts(database, open.id, Date.now()));

    const [transport] = await Promise.all([
      this.stores.get(Downloads).need(() => this.stores.surroundings.transport(relay)),
      this.#change((now) => withClaim(now, claim)),
    ]);
    const stored = await this.#notices.guarded(record.read);
    if (this.#shared !== shared) return;
    if (!v.is(Seating, stored)) {
      this.#close();
      return this.state.setState({ unreadable: stored !== undefined });
    }
    let seating = stored;
    this.state.setState({ seating, unreadable: false });
    const transports = this.stores.get(Transports);
    const host = hostTable(
      transports.forHost(open.id, transport),
      { table: open.table, claim, seating: () => seating, changeSeating: (change) => this.#change(change) },
      (state) => this.#hostChanged(open.id, seating, state),
    );
    shared.host = host;
    const reread = async (): Promise<void> => {
      const latest = await this.#notices.guarded(record.read);
      if (v.is(Seating, latest)) seating = latest;
      this.state.setState({ seating });
      host.review();
    };
    stops.push(
      host.close,
      onWake(this.page, host.check),
      transports.state.subscribe(({ answered }) => answered && host.lookForRivals()),
      record.watch(() => void reread()),
    );
  }

  /** Shares the open table, whether or not there is a relay. */
  startDirectly(): Promise<void> {
    const { open } = this.#session.state.getState();
    const { direct } = this.#device.state.getState();
    if (open && !direct.includes(open.id)) this.#device.set({ direct: [...direct, open.id] });
    return this.start();
  }

  /** Null until the table is shared. */
  invite(): Invite | null {
    const { room, key, seating } = this.state.getState();
    return room && seating ? { room, code: seating.code, key, relay: this.#relays.current() } : null;
  }

  /** Starts a link in place of one that cannot be read. */
  async startAfresh(): Promise<void> {
    const { open } = this.#session.state.getState();
    if (!open) return;
    this.#close();
    await this.#notices.guarded(this.#recordOf(open.id).replaceUnreadable);
    await this.start();
  }

  /** Makes players follow this copy of the table, where they follow one on another device. */
  async bringPlayersHere(): Promise<void> {
    const tableId = this.#shared?.tableId;
    const { rival } = this.state.getState();
    if (!tableId || !rival) return;
    await this.#notices.guarded(() =>
      outbid(this.stores.surroundings.database, tableId, rival.claim.generation, this.newId()),
    );
  }

  stop(): void {
    const tableId = this.#shared?.tableId;
    if (!tableId) return;
    this.#setHosted(tableId, false);
    this.#device.set({ direct: listed(this.#device.state.getState().direct, tableId, false) });
  }

  /** Changes the seating of the table that is shared now, even if another is shared by the time that it is called. */
  seatingChanger(): (change: (seating: Seating) => Seating) => Promise<void> {
    const record = this.#shared?.record;
    return (change) => this.#change(change, record);
  }

  async #followCustody(): Promise<void> {
    const shared = this.#shared;
    if (!shared) return;
    const now = await this.#notices.guarded(() => readCustody(this.stores.surroundings.database, shared.tableId));
    if (!now || this.#shared !== shared) return;
    if (now.state === shared.custody?.state && same(now.claim, shared.custody.claim)) return;
    this.#close(now.state === 'here' ? 'closed' : 'travelled');
    await this.start();
  }

  #standBy(tableId: string, { state }: Custody): void {
    this.state.setState({ elsewhere: true });
    if (state !== 'gone') return;
    // A guest tries no relay while a direct link is up, so it would never find the new device.
    for (const [room, id] of Object.entries(this.#device.state.getState().rooms))
      if (id === tableId) this.stores.get(Transports).toGuests.release(room);
  }

  #hostChanged(tableId: string, { guests }: Seating, state: HostState): void {
    this.state.setState(state);
    this.stores.get(DirectSeats).note(guests, state);
    this.stores
      .get(Offline)
      .noteDirectLinks(guests.filter(({ token }) => state.directTokens.includes(token)).map(nameOf));
    const { rooms } = this.#device.state.getState();
    if (state.room && rooms[state.room] !== tableId) this.#device.set({ rooms: { ...rooms, [state.room]: tableId } });
  }

  #setHosted(tableId: string, isHosted: boolean): void {
    const { hosted, stopped } = this.#device.state.getState();
    this.#device.set({ hosted: listed(hosted, tableId, isHosted), stopped: listed(stopped, tableId, !isHosted) });
  }

  #recordOf(tableId: string): SeatingRecord {
    return seatingRecord(this.stores.surroundings, tableId, () => this.state.setState({ unreadable: true }));
  }

  #change(
    change: (seating: Seating) => Seating,
    record: SeatingRecord | undefined = this.#shared?.record,
  ): Promise<void> {
    return this.#notices.guarded(() => record?.change(change));
  }

  #leaveTable(tableId: string): void {
    const { route } = this.stores.get(Address).state.getState();
    const switched = route.screen === 'join' || (route.screen === 'table' && route.tableId !== tableId);
    if (switched && this.state.getState().connectedTokens.length > 0)
      this.#notices.tell('The players at the table that you left are cut off until you open it again.');
    this.#close(switched ? 'switched' : 'closed');
  }

  #close(reason: Farewell = 'closed'): void {
    this.#shared?.host?.sayFarewell(reason);
    for (const stop of this.#shared?.stops ?? []) stop();
    this.#shared = null;
    this.state.setState(IDLE);
    this.stores.get(Transports).forgetRelay();
    this.stores.get(Offline).noteDirectLinks([]);
  }
}
