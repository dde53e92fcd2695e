import * as v from 'valibot';
import { RELAY_INFO_PATH, RelayInfo } from '../../link/protocol/envelope';
import { isLoopback } from '../../link/protocol/relay-address';
import { Store } from '../stores';

export { isLoopback, type RelayInfo };

/** The addresses at which other devices can open this copy of the app. */
export class Reach extends Store {
  /** Asks the page's own server whether it relays. Null: it did not answer. */
  async askForRelay(): Promise<RelayInfo | null> {
    const response = await this.page.fetch(RELAY_INFO_PATH, { cache: 'no-store' }).catch(() => null);
    if (!response) return null;
    return v.parse(v.fallback(RelayInfo, { relay: false, addresses: [] }), await response.json().catch(() => null));
  }

  /** The origins for a link that others open: in place of `localhost`, the server's on its networks if it has any. */
  async origins(): Promise<string[]> {
    const { origin } = this.page.location;
    const addresses = (isLoopback(origin) && (await this.askForRelay())?.addresses) || [];
    return addresses.length > 0 ? addresses : [origin];
  }

  /** A page on plain http is on this machine or its network. The relay serves the app too, to all who can reach it. */
  relaySite(relay: string | undefined): string | undefined {
    return this.page.location.origin.startsWith('https:') ? undefined : relay;
  }

  /** On plain http nothing is installed, so the page and all that it stores are out of reach without the server. */
  needsServer(origin: string = this.page.location.origin): boolean {
    return origin.startsWith('http:') && !isLoopback(origin);
  }
}
