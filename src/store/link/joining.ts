import { createStore } from 'zustand/vanilla';
import type { Belongings, HandedBack } from '../../link/guest/belongings';
import { firstState, type GuestLink, type GuestState, joinTable } from '../../link/guest/guest';
import { forNewSeat } from '../../link/guest/hand-back';
import { openShelf, type Shelf } from '../../link/guest/shelf';
import { RELAY_REFUSALS } from '../../link/protocol/envelope';
import { type Invite, invitePath } from '../../link/protocol/invite';
import { keptAttachments } from '../../storage/database/guest-attachments';
import { SECRET_LENGTH } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Traveller } from '../../table/traveller';
import { Address } from '../device/address';
import { Device } from '../device/device';
import { Notices } from '../device/notices';
import { onWake } from '../device/wake';
import { JoinedTables } from '../library/joined';
import { Store, type Stores } from '../stores';
import { OpenTable } from '../table/open-table';
import { Session } from '../table/session';
import { keepingAttachments } from './keep-attachments';
import { Ways } from './ways';

export type { GuestState, HandedBack, Invite };
export { RELAY_REFUSALS };

interface Visit {
  invite: Invite;
  token: string;
  link?: GuestLink;
  stopWaking?: () => void;
  stopListing?: () => void;
}

/** A guest's end of a link. */
export class Joining extends Store {
  /** Null until this device has asked to join. */
  readonly state = createStore<{ guest: GuestState | null }>(() => ({ guest: null }));
  readonly #notices = this.stores.get(Notices);
  readonly #shelves = new Map<string, Shelf>();
  #visit: Visit | null = null;
  /** The token that this tab gave up with Ask again. */
  #spent: string | undefined;

  constructor(stores: Stores) {
    super(stores);
    this.listen('storage', ({ key }) => {
      if (this.#visit && key?.startsWith(this.#shelf(this.#visit.invite).key) && !this.state.getState().guest?.online)
        this.#followOtherTabs();
    });
  }

  /** Takes up the seat that this device holds in the room, if it has one. */
  async resume(invite: Invite): Promise<void> {
    const belongings = this.#shelf(invite).read();
    if (belongings) await this.#enter(invite, belongings);
  }

  ask(invite: Invite, name: string, screen: boolean): Promise<void> {
    if (!screen) this.stores.get(Device).set({ guestName: name });
    const kept = this.#shelf(invite).read();
    // Another tab may have joined since this one showed its form.
    if (kept && kept.self.token !== this.#spent) return this.#enter(invite, kept);
    return this.#enter(invite, forNewSeat(kept, { token: this.newId(SECRET_LENGTH), name, screen }));
  }

  /** Goes back to the form. The character is kept. */
  askAgain(): void {
    this.#spent = this.#visit?.token;
    this.leave();
  }

  /** Gives up this device's seat, and goes to its own tables. */
  giveUpSeat(): void {
    const invite = this.#visit?.invite;
    if (!invite) return;
    const [shelf, address] = [this.#shelf(invite), this.stores.get(Address)];
    const belongings = shelf.read();
    this.leave();
    shelf.vacate();
    const relist = this.stores.get(JoinedTables).unlist(invite.room);
    address.go('/');
    this.#notices.tell('This screen has left the table.', () => {
      if (belongings) shelf.save(belongings);
      relist();
      address.go(invitePath(invite));
    });
  }

  claim(characterId: string): void {
    this.#visit?.link?.claim(characterId);
  }

  /** The guest's character as last seen, with any waiting edits. It outlasts the seat. */
  ownCharacter(): Traveller | null {
    return this.#visit?.link?.character() ?? null;
  }

  discard(item: HandedBack): void {
    this.#visit?.link?.changeHandedBack((items) => items.filter(({ id }) => id !== item.id));
    this.#notices.tell(`Your changes to ${nameOf(item.character.sheet)} were discarded.`, () =>
      this.#visit?.link?.changeHandedBack((items) => [...items, item]),
    );
  }

  leave(): void {
    const { link, stopWaking, stopListing } = this.#visit ?? {};
    const table = this.stores.get(OpenTable);
    stopWaking?.();
    stopListing?.();
    link?.close();
    this.#visit = null;
    this.state.setState({ guest: null });
    if (table.state.getState().connection === link) table.attach(null);
  }

  #shelf({ room }: Invite): Shelf {
    const shelf =
      this.#shelves.get(room) ??
      openShelf(
        () => this.page.localStorage,
        room,
        () =>
          this.#notices.complain(
            'Some of what this browser kept for this table cannot be read. It has been set aside, unchanged.',
          ),
      );
    this.#shelves.set(room, shelf);
    return shelf;
  }

  #followOtherTabs(): void {
    if (!this.#visit?.link) return;
    const { invite, token, link } = this.#visit;
    if (this.#shelf(invite).isReplaced(token)) void this.resume(invite);
    else link.catchUp();
  }

  async #enter(invite: Invite, belongings: Belongings): Promise<void> {
    this.leave();
    this.stores.get(Session).close();
    const shelf = this.#shelf(invite);
    shelf.save(belongings);
    const visit: Visit = (this.#visit = { invite, token: belongings.self.token });
    const onChange = (guest: GuestState): void => this.state.setState({ guest });
    onChange(firstState(belongings));
    const transport = this.stores.get(Ways).forGuest(invite, await this.stores.surroundings.transport(invite.relay));
    if (this.#visit !== visit) return;
    const link = (visit.link = joinTable(transport, invite, belongings, {
      newId: () => this.newId(),
      keep: (kept) => {
        if (!shelf.save(kept) && kept.outbox.length > 0 && !this.state.getState().guest?.online)
          this.#notices.complain(
            'This browser cannot store your waiting edits. Keep this page open until they are sent.',
          );
      },
      reread: shelf.read,
      onChange,
      onRefusal: ({ message }) => this.#notices.complain(message),
    }));
    link.readAttachment = keepingAttachments(link, keptAttachments(this.stores.surroundings.database, invite.room));
    visit.stopWaking = onWake(this.page, () => {
      link.check();
      this.#followOtherTabs();
    });
    const table = this.stores.get(OpenTable);
    // Only a table that has answered is listed, so a link that does not work never replaces one that does.
    visit.stopListing = table.state.subscribe(({ view }) => {
      if (view && this.state.getState().guest?.online) this.stores.get(JoinedTables).note(invite, view);
    });
    table.attach(link);
  }
}
