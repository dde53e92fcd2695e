import { createStore } from 'zustand/vanilla';
import { readCode, writeCode } from '../../link/direct/code';
import { isHidden } from '../../link/direct/endpoint';
import { comesUp, openPeer, type Peer, problemOf } from '../../link/direct/peer';
import { RELAY_REFUSALS } from '../../link/protocol/envelope';
import { type Invite, invitePath } from '../../link/protocol/invite';
import { relayAddress } from '../../link/protocol/relay-address';
import { attempt, refusalText } from '../../table/model/refusal';
import { Address } from '../device/address';
import { Notices } from '../device/notices';
import { Reach } from '../library/reach';
import { Store } from '../stores';
import { Transports } from './transports';

interface OfferingState {
  /** Null while one is being made. Each is good for one device. */
  code: string | null;
  problem: string | null;
  linking: boolean;
}

const LINK_MS = 20_000;
const STALE =
  'That reply is to an earlier code. Scan the code that shows now with the other device, then scan its new reply.';
const UNREACHED =
  'The devices could not reach each other. Put both on one Wi-Fi or hotspot, then start again with the new code.';
const HIDDEN = ' Allow the camera on both: without it, a browser hides its address.';

/** The GM's half of linking directly: it shows a code, and takes the reply. */
export class Offering extends Store {
  readonly state = createStore<OfferingState>(() => ({ code: null, problem: null, linking: false }));
  readonly #links = this.stores.get(Transports).toGuests;
  #offer: { invite: Invite; peer?: Peer } | null = null;

  async offer(invite: Invite): Promise<void> {
    this.withdraw();
    if (this.#links.isFull(invite.room)) return this.state.setState({ problem: RELAY_REFUSALS.full });
    const offer: { invite: Invite; peer?: Peer } = (this.#offer = { invite });
    try {
      const relay = await this.#relayOf(invite);
      const peer = (offer.peer = await openPeer(this.page));
      if (this.#offer !== offer) return peer.pipe.close();
      const path = invitePath({ ...invite, relay, direct: true });
      this.state.setState({ code: writeCode('offer', { invite: path, from: peer.endpoint }) });
    } catch (error) {
      if (this.#offer === offer) this.state.setState({ problem: problemOf(error) });
    }
  }

  /** Gives the reason if no link came of it. */
  async takeReply(text: string): Promise<string | null> {
    const reply = attempt(() => readCode('reply', text));
    if ('refusal' in reply) return refusalText(reply.refusal);
    const offer = this.#offer;
    const peer = offer?.peer;
    if (!offer || peer?.endpoint.user !== reply.to) return STALE;

    // From here, closing the dialog does not stop the link.
    delete offer.peer;
    this.state.setState({ code: null, linking: true });
    const timer = setTimeout(peer.pipe.close, LINK_MS);
    void peer.accept(reply.from).catch(peer.pipe.close);
    const up = await comesUp(peer.pipe);
    clearTimeout(timer);
    if (up) this.#links.add(offer.invite.room, peer.pipe);
    // A move links one device, so no further code is made.
    if (up && offer.invite.move) return null;
    if (up) this.stores.get(Notices).tell('Linked. The next player can scan the new code.');
    if (this.#offer === offer) void this.offer(offer.invite);
    return up ? null : UNREACHED + (isHidden(peer.endpoint) || isHidden(reply.from) ? HIDDEN : '');
  }

  withdraw(): void {
    this.#offer?.peer?.pipe.close();
    this.#offer = null;
    this.state.setState(this.state.getInitialState());
  }

  /** The relay for a player to fall back on. It is named in full, since their copy of the app may be from elsewhere. */
  async #relayOf({ relay }: Invite): Promise<string | undefined> {
    const { answered, trouble } = this.stores.get(Transports).state.getState();
    if (relay !== undefined || !answered || trouble) return relay;
    const [origin] = await this.stores.get(Reach).origins();
    return relayAddress(this.stores.get(Address).home(origin)) ?? undefined;
  }
}
