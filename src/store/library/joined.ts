import { shallow } from 'zustand/vanilla/shallow';
import { type Invite, inviteIn, invitePath, moveIn } from '../../link/protocol/invite';
import { relayAddress } from '../../link/protocol/relay-address';
import type { Game } from '../../table/model/game';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { View } from '../../table/view';
import { Address } from '../device/address';
import { Device } from '../device/device';
import { Notices } from '../device/notices';
import { remembered } from '../device/remembered';
import { Store, type Stores } from '../stores';

/** A table on another device, at which this one has had a seat. */
export interface JoinedTable {
  room: string;
  path: string;
  name: string;
  game: Game;
  /** The character's name, or what the seat is. */
  seat: string;
}

const KEY = 'saga-table:joined';

/** What a shared screen is called, unless it was given a name. */
export const SCREEN_NAME = 'Shared screen';

export const CUT_SHORT =
  'This invite link has been cut short, or is from an older version. Ask the GM for the whole of it, or scan the code.';

function seatName({ seat, roster }: View): string {
  if (seat.role !== 'player') return SCREEN_NAME;
  const member = byId(roster, seat.characterId);
  return member ? nameOf(member) : 'No character yet';
}

/** The tables that this device has joined, and the way into another. */
export class JoinedTables extends Store {
  readonly state = remembered<{ tables: JoinedTable[] }>(KEY, () => this.page.localStorage, { tables: [] });
  readonly #address = this.stores.get(Address);

  constructor(stores: Stores) {
    super(stores);
    this.listen('storage', ({ key }) => key === KEY && void this.state.persist.rehydrate());
  }

  note(invite: Invite, view: View): void {
    const table = {
      room: invite.room,
      path: invitePath(invite),
      name: nameOf(view),
      game: view.game,
      seat: seatName(view),
    };
    if (!this.state.getState().tables.some((each) => shallow(each, table))) this.#put(table);
  }

  /** The relay through which this device last knew a table, named in full. */
  relayOf(room: string): string | undefined {
    const invite = inviteIn(this.#find(room)?.path ?? '');
    if (!invite || invite.relay || invite.direct) return invite?.relay;
    return relayAddress(this.#address.home()) ?? undefined;
  }

  /** The seat and any waiting edits stay, for the invite link to open again. Gives a function that undoes it. */
  unlist(room: string): () => void {
    const device = this.stores.get(Device);
    const table = this.#find(room);
    this.state.setState({ tables: this.#without(room) });
    if (inviteIn(device.state.getState().lastPath ?? '')?.room === room) device.set({ lastPath: null });
    return () => table && this.#put(table);
  }

  forget({ room, name }: JoinedTable): void {
    this.stores.get(Notices).tell(`${name} is no longer listed here.`, this.unlist(room));
  }

  /** Opens an invite or a move's link in this copy of the app, wherever it was made. Gives the reason if it cannot. */
  open(text: string): string | null {
    const [, site, path] = /(https?:\/\/[^\s#]+)?#(\/(?:join|move)\b\S*)/i.exec(text) ?? [];
    if (!path) return 'That is not an invite link. The GM finds it under Invite players.';
    const invite = inviteIn(path) ?? moveIn(path);
    if (!invite?.key) return CUT_SHORT;
    // A link that names no relay goes through the server that it was made on.
    const madeOn = site === undefined ? null : relayAddress(site);
    const relay =
      invite.relay ?? (madeOn === null || madeOn === relayAddress(this.#address.home()) ? undefined : madeOn);
    this.#address.go(invitePath({ ...invite, relay }), true);
    return null;
  }

  #find(room: string): JoinedTable | undefined {
    return this.state.getState().tables.find((each) => each.room === room);
  }

  #without(room: string): JoinedTable[] {
    return this.state.getState().tables.filter((each) => each.room !== room);
  }

  #put(table: JoinedTable): void {
    this.state.setState({ tables: [table, ...this.#without(table.room)] });
  }
}
