import { createStore } from 'zustand/vanilla';
import { hostDirectAndRelayed, joinDirectOrRelayed } from '../../link/direct/with-relay';
import { directGuest } from '../../link/direct/direct-guest';
import { directHost } from '../../link/direct/direct-host';
import type { RelayRefusal } from '../../link/protocol/envelope';
import type { Invite } from '../../link/protocol/invite';
import type { Transport } from '../../link/transport/transport';
import { Device } from '../device/device';
import { Reach } from '../library/reach';
import { Relays } from '../library/relays';
import { Store } from '../stores';

interface RelayState {
  /** Whether the relay has answered since the open table was shared. */
  answered: boolean;
  /** Why it is out of reach now. */
  trouble: RelayRefusal | 'relay' | null;
}

/** Combines this page's direct links with the relay. Direct links last until the page closes, whichever table is open meanwhile. */
export class Transports extends Store {
  readonly state = createStore<RelayState>(() => ({ answered: false, trouble: null }));
  readonly toGuests = directHost();
  readonly toHosts = directGuest();

  /** `relayed` goes through the relay in use, which may be the page's own server. */
  forHost(tableId: string, relayed: Transport): Transport {
    const unsure =
      this.stores.get(Relays).current() === undefined &&
      this.stores.get(Device).state.getState().direct.includes(tableId);
    // A static host has no relay, so ask before retrying it all evening. Offline the request may hang, so direct links do not wait.
    const info = unsure ? this.stores.get(Reach).askForRelay() : Promise.resolve(null);
    const relay = info.then((answer) => (answer?.relay === false ? null : relayed.host));
    const host = hostDirectAndRelayed(this.toGuests.host, relay, (reached, refusal) =>
      this.state.setState(({ answered, trouble }) => ({
        answered: answered || reached,
        trouble: reached ? null : (refusal ?? trouble ?? 'relay'),
      })),
    );
    return { ...relayed, host };
  }

  forGuest({ direct, relay }: Invite, relayed: Transport): Transport {
    return { ...relayed, join: joinDirectOrRelayed(this.toHosts.join, direct && !relay ? null : relayed.join) };
  }

  /** Call when a table stops being shared. */
  forgetRelay(): void {
    this.state.setState(this.state.getInitialState());
  }
}
