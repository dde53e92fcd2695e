import { createStore } from 'zustand/vanilla';
import { hostDirectAndRelayed } from '../../link/direct/with-relay';
import type { Ending } from '../../link/move/messages';
import { type MoveProgress, NO_PROGRESS } from '../../link/move/progress';
import { type Leaving, LINK_MINUTES, type Sender, sendTable } from '../../link/move/sender';
import { type Invite, invitePath } from '../../link/protocol/invite';
import { type Custody, readCustody } from '../../storage/database/custody';
import { SECRET_LENGTH } from '../../table/model/ids';
import { Downloads } from '../device/downloads';
import { Notices } from '../device/notices';
import { onWake } from '../device/wake';
import { ARRIVED, Moves } from '../library/moves';
import { Reach } from '../library/reach';
import { Relays } from '../library/relays';
import { Store, type Stores } from '../stores';
import { Transports } from './transports';

export type { Ending, Invite, MoveProgress };
export { invitePath, LINK_MINUTES };

interface MovingOutState {
  invite: Invite | null;
  progress: MoveProgress;
  relay: 'asking' | 'reached' | 'unreached' | 'none';
  /** Where other devices can open this copy of the app. */
  origins: string[];
}

interface Offer {
  sender?: Sender;
  stopWaking?: () => void;
}

/** Sends a table to another device over the link. */
export class MovingOut extends Store {
  readonly state = createStore<MovingOutState>(() => ({
    invite: null,
    progress: NO_PROGRESS,
    relay: 'asking',
    origins: [],
  }));
  #offer: Offer | null = null;

  constructor(stores: Stores) {
    super(stores);
    stores.signal.addEventListener('abort', () => this.withdraw());
  }

  /** Makes a new link, in place of any before it. */
  async offer(tableId: string): Promise<void> {
    this.withdraw();
    // A table that has only just arrived is about to leave.
    for (const text of Object.values(ARRIVED)) this.stores.get(Notices).withdraw(text);
    const offer: Offer = (this.#offer = {});
    const show = (change: Partial<MovingOutState>): void => void (this.#offer === offer && this.state.setState(change));
    const relay = this.stores.get(Relays).current();
    const relayed = await this.stores.get(Downloads).need(() => this.stores.surroundings.transport(relay));
    if (this.#offer !== offer) return;

    // Offline these requests may hang, so a direct link does not wait for them.
    const reach = this.stores.get(Reach);
    const relayHost = Promise.all([relay === undefined ? reach.askForRelay() : null, reach.origins()]).then(
      ([info, origins]) => {
        show({ origins, ...(info?.relay === false && { relay: 'none' }) });
        return info?.relay === false ? null : relayed.host;
      },
    );
    const host = hostDirectAndRelayed(this.stores.get(Transports).toGuests.host, relayHost, (reached) =>
      show({ relay: reached ? 'reached' : 'unreached' }),
    );
    const secret = (): string => this.newId(SECRET_LENGTH);
    const secrets = { hostKey: secret(), code: secret(), sealSecret: secret() + secret() };
    const sender = sendTable({ ...relayed, host }, secrets, this.#leaving(tableId), (progress) => show({ progress }));
    offer.sender = sender;
    offer.stopWaking = onWake(this.page, sender.check);
    show({ invite: { ...sender.invite, relay } });
  }

  async move(): Promise<void> {
    await this.#offer?.sender?.move();
  }

  cancel(): void {
    this.#offer?.sender?.cancel();
  }

  /** Ends the link. A table that has not yet been given up runs here again. */
  withdraw(): void {
    const offer = this.#offer;
    this.#offer = null;
    offer?.stopWaking?.();
    offer?.sender?.close();
    this.state.setState(this.state.getInitialState());
  }

  #leaving(tableId: string): Leaving {
    const moves = this.stores.get(Moves);
    const custody = (): Promise<Custody | undefined> =>
      this.stores.get(Notices).guarded(() => readCustody(this.stores.surroundings.database, tableId));
    let moveId: string | undefined;
    return {
      async freeze() {
        // A table that is already frozen is on its way elsewhere, by a file or from another tab.
        if ((await custody())?.state !== 'here' || !(await moves.freeze(tableId))) return false;
        moveId = (await custody())?.next?.id;
        return true;
      },
      pack: async (onProgress) => (await moves.pack(tableId, onProgress)) ?? null,
      thaw: () => moves.thaw(tableId),
      giveUp: (device) => moves.giveUp(tableId, device),
      async isGone() {
        const now = await custody();
        return now?.state === 'gone' && now.next?.id === moveId;
      },
    };
  }
}
