import { createStore } from 'zustand/vanilla';
import { type Belongings, belongingsText, readBelongings } from '../../link/guest/belongings';
import { type GuestLink, type GuestState, joinTable } from '../../link/guest/guest';
import type { Invite } from '../../link/guest/guest-stream';
import { RELAY_REFUSALS } from '../../link/protocol/envelope';
import { SECRET_LENGTH } from '../../table/model/ids';
import type { Sheet } from '../../table/sheet';
import { Device } from '../device/device';
import { Downloads } from '../device/downloads';
import { Notices } from '../device/notices';
import { onWake } from '../device/wake';
import { Store } from '../stores';
import { OpenTable } from '../table/open-table';
import { Session } from '../table/session';

export type { GuestState, Invite };
export { RELAY_REFUSALS };

const keyOf = ({ room }: Invite): string => `saga-table:seat:${room}`;

/** A guest's end of a link. */
export class Joining extends Store {
  /** Null until this device has asked to join. */
  readonly state = createStore<{ guest: GuestState | null }>(() => ({ guest: null }));
  readonly #notices = this.stores.get(Notices);
  #visit: { link?: GuestLink; stopWaking?: () => void } | null = null;

  /** Takes up the seat that this device holds in the room, if it has one. */
  async resume(invite: Invite): Promise<void> {
    const belongings = readBelongings(this.page.localStorage.getItem(keyOf(invite)));
    if (belongings) await this.#enter(invite, belongings);
  }

  ask(invite: Invite, name: string, screen: boolean): Promise<void> {
    if (!screen) this.stores.get(Device).set({ guestName: name });
    const self = { token: this.newId(SECRET_LENGTH), name, screen };
    return this.#enter(invite, { self, view: null, sheet: this.ownSheet(), entries: [], outbox: [] });
  }

  claim(characterId: string): void {
    this.#visit?.link?.claim(characterId);
  }

  /** The guest's character as last seen, with any waiting edits. It outlasts the seat. */
  ownSheet(): Sheet | null {
    return this.#visit?.link?.ownSheet() ?? null;
  }

  leave(): void {
    const { link, stopWaking } = this.#visit ?? {};
    const table = this.stores.get(OpenTable);
    stopWaking?.();
    link?.close();
    this.#visit = null;
    this.state.setState({ guest: null });
    if (table.state.getState().connection === link) table.attach(null);
  }

  async #enter(invite: Invite, belongings: Belongings): Promise<void> {
    this.leave();
    this.stores.get(Session).close();
    this.#keep(invite, belongings);
    const visit = (this.#visit = {});
    const onChange = (guest: GuestState): void => this.state.setState({ guest });
    onChange({
      online: false,
      standing: belongings.view ? 'seated' : 'connecting',
      free: [],
      waitingEdits: belongings.outbox.length,
    });
    const transport = await this.stores.get(Downloads).need(this.stores.surroundings.transport);
    if (this.#visit !== visit) return;
    const link = joinTable(transport, invite, belongings, {
      newId: () => this.newId(),
      keep: (kept) => this.#keep(invite, kept),
      onChange,
      onRefusal: ({ message }) => this.#notices.complain(message),
    });
    this.#visit = { link, stopWaking: onWake(this.page, link.check) };
    this.stores.get(OpenTable).attach(link);
  }

  #keep(invite: Invite, belongings: Belongings): void {
    try {
      this.page.localStorage.setItem(keyOf(invite), belongingsText(belongings));
    } catch {
      if (belongings.outbox.length > 1)
        this.#notices.complain(
          'This browser cannot store your waiting edits. Keep this page open until they are sent.',
        );
    }
  }
}
