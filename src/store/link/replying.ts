import { createStore } from 'zustand/vanilla';
import { isDirectCode, readCode, writeCode } from '../../link/direct/code';
import { comesUp, openPeer, type Peer, problemOf } from '../../link/direct/peer';
import type { Pipe } from '../../link/direct/pipe';
import { type Invite, inviteIn, invitePath, moveIn } from '../../link/protocol/invite';
import { attempt, refusalText } from '../../table/model/refusal';
import { Address } from '../device/address';
import { JoinedTables } from '../library/joined';
import { Relays } from '../library/relays';
import { Store } from '../stores';
import { Transports } from './transports';

export { isDirectCode };

interface ReplyingState {
  step: 'scanning' | 'preparing' | 'showing' | 'failed' | 'linked';
  code: string;
}

/** A player's half of linking directly: it takes the GM's code, shows a reply, and goes to the table once linked. */
export class Replying extends Store {
  readonly state = createStore<ReplyingState>(() => ({ step: 'scanning', code: '' }));
  #reply: { peer?: Peer } | null = null;

  /** Gives the reason if there is no reply to show. */
  async takeOffer(text: string): Promise<string | null> {
    const offer = attempt(() => readCode('offer', text));
    if ('refusal' in offer) return refusalText(offer.refusal);
    const invite = inviteIn(offer.invite) ?? moveIn(offer.invite);
    if (!invite) return 'That code names no table. Ask the GM for a new one.';
    // An https page can link directly to a laptop, though it cannot use the laptop's relay.
    if (this.stores.get(Relays).obstacle(invite.relay)) delete invite.relay;
    // A code that was made while the relay was out of reach may name none.
    invite.relay ??= this.stores.get(JoinedTables).relayOf(invite.room);
    this.withdraw();
    const reply: { peer?: Peer } = (this.#reply = {});
    this.state.setState({ step: 'preparing' });
    try {
      const peer = (reply.peer = await openPeer(this.page, offer.from));
      if (this.#reply !== reply) peer.pipe.close();
      else {
        this.state.setState({
          step: 'showing',
          code: writeCode('reply', { to: offer.from.user, from: peer.endpoint }),
        });
        void comesUp(peer.pipe).then((up) => this.#reply === reply && this.#arrive(invite, up ? peer.pipe : null));
      }
      return null;
    } catch (error) {
      if (this.#reply === reply) this.withdraw();
      return problemOf(error);
    }
  }

  withdraw(): void {
    const peer = this.#reply?.peer;
    this.#reply = null;
    peer?.pipe.close();
    this.state.setState(this.state.getInitialState());
  }

  #arrive(invite: Invite, pipe: Pipe | null): void {
    this.#reply = null;
    this.state.setState({ step: pipe ? 'linked' : 'failed' });
    if (!pipe) return;
    this.stores.get(Transports).toHosts.add(invite.room, pipe);
    const address = this.stores.get(Address);
    const { route } = address.state.getState();
    // A player who is back at the same table stays on the same tab.
    if (!('base' in route) || route.base !== invitePath(invite)) address.go(invitePath(invite), true);
  }
}
