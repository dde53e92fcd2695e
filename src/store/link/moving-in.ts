import { createStore } from 'zustand/vanilla';
import { type MoveProgress, NO_PROGRESS } from '../../link/move/progress';
import { type Arriving, type Receiver, receiveTable } from '../../link/move/receiver';
import type { Invite } from '../../link/protocol/invite';
import { readCustody } from '../../storage/database/custody';
import { SECRET_LENGTH } from '../../table/model/ids';
import { Address } from '../device/address';
import { Downloads } from '../device/downloads';
import { Notices } from '../device/notices';
import { kindOfDevice } from '../device/platform';
import { remembered } from '../device/remembered';
import { tablePath } from '../device/route';
import { onWake } from '../device/wake';
import { ARRIVED, type Arrival, Moves } from '../library/moves';
import { Store, type Stores } from '../stores';
import { Session } from '../table/session';
import { Transports } from './transports';

interface Visit {
  receiver?: Receiver;
  stopWaking?: () => void;
}

interface Begun {
  room: string;
  token: string;
  arrival: Arrival | null;
}

const NOT_BEGUN: Begun = { room: '', token: '', arrival: null };

/** Takes in a table from another device over the link. */
export class MovingIn extends Store {
  /** `tableId` is known once the table is stored. */
  readonly state = createStore<{ progress: MoveProgress; tableId: string | null }>(() => ({
    progress: NO_PROGRESS,
    tableId: null,
  }));
  /** A link works for one device, so a reload must not make this tab look like another. */
  readonly #begun = remembered<Begun>('saga-table:moving-in', () => this.page.sessionStorage, NOT_BEGUN);
  readonly #notices = this.stores.get(Notices);
  #visit: Visit | null = null;

  constructor(stores: Stores) {
    super(stores);
    stores.signal.addEventListener('abort', () => this.leave());
  }

  async open(invite: Invite): Promise<void> {
    this.leave();
    const visit: Visit = (this.#visit = {});
    const { room } = invite;
    if (this.#begun.getState().room !== room)
      this.#begun.setState({ room, token: this.newId(SECRET_LENGTH), arrival: null });
    const relayed = await this.stores.get(Downloads).need(() => this.stores.surroundings.transport(invite.relay));
    if (this.#visit !== visit) return;
    const transport = this.stores.get(Transports).forGuest(invite, relayed);
    visit.receiver = receiveTable(transport, invite, this.#arriving(room), (progress) => {
      const { arrival } = this.#begun.getState();
      this.state.setState({ progress, tableId: arrival?.tableId ?? null });
      if (progress.step === 'done' && arrival) this.#goToTable(arrival);
    });
    visit.stopWaking = onWake(this.page, visit.receiver.check);
  }

  decline(): void {
    this.#visit?.receiver?.decline();
    this.stores.get(Address).go('/', true);
  }

  /** Opening the link again in this tab takes the move up where it can. */
  leave(): void {
    this.#visit?.stopWaking?.();
    this.#visit?.receiver?.close();
    this.#visit = null;
    this.state.setState(this.state.getInitialState());
  }

  #arriving(room: string): Arriving {
    const moves = this.stores.get(Moves);
    const { token, arrival: stored } = this.#begun.getState();
    return {
      token,
      device: `${kindOfDevice(this.page.navigator)} at ${this.page.location.host}`,
      stored: stored !== null,
      store: async (parcel, onProgress) => {
        const arrival = await moves.receive(parcel, onProgress);
        if (arrival && this.#begun.getState().room === room) this.#begun.setState({ arrival });
        return arrival !== undefined;
      },
      run: async () => {
        const tableId = this.#begun.getState().arrival?.tableId;
        if (!tableId) return false;
        const custody = await this.#notices.guarded(() => readCustody(this.stores.surroundings.database, tableId));
        // Another tab may have taken the table up meanwhile, and even moved it on.
        return custody !== undefined && (custody.state !== 'arrived' || moves.takeUp(tableId));
      },
    };
  }

  #goToTable({ tableId, outcome }: Arrival): void {
    this.#begun.setState(NOT_BEGUN);
    // The old copy may still be open. Opening the table afresh is what shares it.
    const session = this.stores.get(Session);
    if (session.state.getState().open?.id === tableId) session.close();
    this.stores.get(Address).go(tablePath(tableId), true);
    this.#notices.tell(ARRIVED[outcome]);
  }
}
