import { createStore } from 'zustand/vanilla';
import { fetchingAhead } from '../../link/guest/fetch-ahead';
import { firstState, type GuestLink, type GuestState, joinTable } from '../../link/guest/guest';
import { type GuestCache, openGuestCache } from '../../link/guest/guest-cache';
import { type HandedBack, NO_GUEST_DATA } from '../../link/guest/guest-data';
import { characterIn, forNewSeat } from '../../link/guest/hand-back';
import { RELAY_REFUSALS } from '../../link/protocol/envelope';
import { type Invite, invitePath } from '../../link/protocol/invite';
import { cachingAttachments } from '../../storage/database/guest-attachments';
import { guestRecord } from '../../storage/database/guest-record';
import type { PortableCharacter } from '../../table/characters/portable';
import { SECRET_LENGTH } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { refusalText } from '../../table/model/refusal';
import { Address } from '../device/address';
import { Device } from '../device/device';
import { Downloads } from '../device/downloads';
import { Notices } from '../device/notices';
import { Offline } from '../device/offline';
import { onWake } from '../device/wake';
import { JoinedTables } from '../library/joined';
import { Store } from '../stores';
import { OpenTable } from '../table/open-table';
import { Session } from '../table/session';
import { type Rest, restOf } from './between-evenings';
import { Transports } from './transports';

export type { GuestState, HandedBack, Invite, Rest };
export { RELAY_REFUSALS };

interface Visit {
  invite: Invite;
  cache: GuestCache;
  link?: GuestLink;
  stops: (() => void)[];
}

interface JoiningState {
  /** Null until this device has asked to join. */
  guest: GuestState | null;
  /** It is not yet known whether this device has a seat. */
  loading: boolean;
  /** Set while the table is out of reach because it is not meeting. */
  rest: Rest | null;
  /** The table went to another device, and this one has not heard from it since. */
  travelled: boolean;
}

const UNREADABLE = 'Some of what this browser kept for this table cannot be read. It has been set aside, unchanged.';
const CUT_OFF = refusalText({ kind: 'cutOff' });
const NOT_MEETING = refusalText({ kind: 'notMeeting' });
/** How often a guest who is cut off considers whether the evening is over. */
const REVIEW_MS = 30_000;
const UNSAVED = 'This browser cannot store your waiting edits. Keep this page open until they are sent.';

/** A guest's end of a link. */
export class Joining extends Store {
  readonly state = createStore<JoiningState>(() => ({ guest: null, loading: false, rest: null, travelled: false }));
  readonly #notices = this.stores.get(Notices);
  /** By room. They outlast a visit, since one may hold edits that could not be stored. */
  readonly #caches = new Map<string, GuestCache>();
  #visit: Visit | null = null;
  /** The token that this tab gave up with Ask again. */
  #givenUp: string | undefined;

  /** Takes up the seat that this device holds in the room, if it has one. */
  async resume(invite: Invite): Promise<void> {
    const visit = this.#begin(invite);
    this.state.setState({ loading: true });
    await visit.cache.refresh();
    // Writing moves in what an earlier version stored. It is skipped for a room that was never joined.
    if (visit.cache.data() !== NO_GUEST_DATA) await visit.cache.update((same) => same);
    await this.#enter(visit);
  }

  async ask(invite: Invite, name: string, screen: boolean): Promise<void> {
    if (!screen) this.stores.get(Device).set({ guestName: name });
    const visit = this.#begin(invite);
    const givenUp = this.#givenUp;
    const self = { token: this.newId(SECRET_LENGTH), name, screen };
    // Another tab may have joined since this one showed its form.
    await visit.cache.update((data) => (data.self && data.self.token !== givenUp ? data : forNewSeat(data, self)));
    await this.#enter(visit);
  }

  /** Goes back to the form. The character is kept. */
  askAgain(): void {
    this.#givenUp = this.#visit?.cache.data().self?.token;
    this.#visit?.link?.sayLeaving();
    this.leave();
  }

  /** Gives up this device's seat, and goes to its own tables. */
  giveUpSeat(): void {
    if (!this.#visit) return;
    const { invite, cache, link } = this.#visit;
    const address = this.stores.get(Address);
    const { self, view, entries } = cache.data();
    link?.sayLeaving();
    this.leave();
    void cache.update((data) => forNewSeat(data, null));
    const relist = this.stores.get(JoinedTables).unlist(invite.room);
    address.go('/');
    this.#notices.tell('This screen has left the table.', () => {
      void cache.update((data) => (data.self ? data : { ...data, self, view, entries }));
      relist();
      address.go(invitePath(invite));
    });
  }

  claim(characterId: string): void {
    const { guest, rest } = this.state.getState();
    if (guest?.online) this.#visit?.link?.claim(characterId);
    else if (rest) this.#notices.tell(NOT_MEETING);
    else this.#notices.complain(CUT_OFF);
  }

  /** The guest's character as last seen, with any waiting edits. It outlasts the seat. */
  ownCharacter(): PortableCharacter | null {
    return this.#visit && characterIn(this.#visit.cache.data());
  }

  discard(item: HandedBack): void {
    const cache = this.#visit?.cache;
    void cache?.update((data) => ({ ...data, handedBack: data.handedBack.filter(({ id }) => id !== item.id) }));
    this.#notices.tell(`Your changes to ${nameOf(item.character.sheet)} were discarded.`, () =>
      cache?.update((data) => ({ ...data, handedBack: [...data.handedBack, item] })),
    );
  }

  leave(): void {
    const { link, stops = [] } = this.#visit ?? {};
    const table = this.stores.get(OpenTable);
    for (const stop of stops) stop();
    this.#visit = null;
    this.state.setState(this.state.getInitialState());
    if (table.state.getState().connection === link) table.attach(null);
  }

  #openCache(room: string): GuestCache {
    const record = guestRecord(this.stores.surroundings.database, room, () => this.page.localStorage);
    const cache = openGuestCache(
      record,
      () => this.newId(),
      () => this.#notices.complain(UNREADABLE),
    );
    // A tab that is online hears of other tabs' edits from the host.
    const unwatch = record.watch(() => void (this.state.getState().guest?.online || cache.refresh()));
    this.stores.signal.addEventListener('abort', unwatch);
    this.#caches.set(room, cache);
    return cache;
  }

  #show(guest: GuestState | null = this.state.getState().guest): void {
    const data = this.#visit?.cache.data();
    const isAway = data && guest?.standing === 'seated' && !guest.online;
    this.state.setState({
      guest,
      loading: false,
      rest: isAway && guest.outage !== 'outranked' ? restOf(data, Date.now()) : null,
      travelled: data?.contact?.farewell === 'travelled',
    });
  }

  #linkChanged({ room }: Invite, guest: GuestState): void {
    this.#show(guest);
    if (guest.online) for (const text of [CUT_OFF, NOT_MEETING]) this.#notices.withdraw(text);
    if (guest.online && guest.waitingEdits === 0) this.#notices.withdraw(UNSAVED);
    this.stores.get(Offline).noteDirectLinks(this.stores.get(Transports).toHosts.isLinked(room) ? ['the GM'] : []);
  }

  #begin(invite: Invite): Visit {
    this.leave();
    return (this.#visit = { invite, cache: this.#caches.get(invite.room) ?? this.#openCache(invite.room), stops: [] });
  }

  async #enter(visit: Visit): Promise<void> {
    if (this.#visit !== visit) return;
    const { invite, cache, stops } = visit;
    const { self } = cache.data();
    if (!self) return this.leave();
    this.stores.get(Session).close();
    this.#show(firstState(cache.data()));
    // Another tab may give up the seat, or ask for a new one.
    stops.push(cache.subscribe(() => cache.data().self?.token === self.token || void this.resume(invite)));
    const relayed = await this.stores.get(Downloads).need(() => this.stores.surroundings.transport(invite.relay));
    if (this.#visit !== visit) return;
    const table = this.stores.get(OpenTable);
    const link: GuestLink = (visit.link = joinTable(this.stores.get(Transports).forGuest(invite, relayed), invite, {
      self,
      cache,
      newId: () => this.newId(),
      onChange: (guest) => this.#linkChanged(invite, guest),
      onNewHost: () => table.attach(link),
      onRefusal: (refusal) => this.#notices.complain(refusalText(refusal)),
      onUnsaved: () => this.#notices.complain(UNSAVED),
    }));
    link.readAttachment = fetchingAhead(link, cachingAttachments(this.stores.surroundings.database, invite.room, link));
    const { send } = link;
    link.send = async (command) => {
      const refusal = await send(command);
      return refusal?.kind === 'cutOff' && this.state.getState().rest ? { kind: 'notMeeting' } : refusal;
    };
    const timer = setInterval(() => this.#show(), REVIEW_MS);
    stops.push(
      () => clearInterval(timer),
      onWake(this.page, () => this.#show()),
      link.close,
      () => this.#notices.withdraw(CUT_OFF),
      () => this.stores.get(Offline).noteDirectLinks([]),
      onWake(this.page, link.check),
      // Only a table that has answered is listed, so a link that does not work never replaces one that does.
      table.state.subscribe(({ view }) => {
        if (view && this.state.getState().guest?.online) this.stores.get(JoinedTables).note(invite, view);
      }),
    );
    table.attach(link);
  }
}
