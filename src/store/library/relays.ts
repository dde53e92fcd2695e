import { isBlockedFrom, relayAddress } from '../../link/protocol/relay-address';
import { Device } from '../device/device';
import { Store } from '../stores';

export const RELAY_BLOCKED =
  'That relay is on plain http (ws://), and browsers do not let an https page such as this one reach it.';

/** Which relay this device hosts through, and whether it can use one. */
export class Relays extends Store {
  readonly #device = this.stores.get(Device);

  /** Undefined for the server that the page came from. */
  current(): string | undefined {
    return this.#device.state.getState().relay ?? this.stores.surroundings.relay;
  }

  /** Why this page cannot use a relay, if it cannot. */
  obstacle(relay: string | undefined): 'malformed' | 'blocked' | null {
    if (relay === undefined) return null;
    if (relayAddress(relay) !== relay) return 'malformed';
    return isBlockedFrom(this.page.location.origin, relay) ? 'blocked' : null;
  }

  /** Blank goes back to the default. Gives the reason if the address is refused. */
  choose(typed: string): string | null {
    const relay = relayAddress(typed);
    if (relay === null && typed.trim() !== '') return 'That is not an address. Write it like https://relay.example.';
    if (relay && this.obstacle(relay))
      return `${RELAY_BLOCKED} Give one with https, or open the app at the relay’s own address.`;
    this.#device.set({ relay });
    return null;
  }
}
