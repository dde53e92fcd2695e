import { allowance } from '../protocol/rates';
import { DEVICES } from '../protocol/envelope';
import type { HostLine, HostLineEvents, Transport } from '../transport/transport';
import { type KeyPair, respond } from './noise';
import {
  handshakeFrame,
  isHandshake,
  labelOf,
  PROLOGUE,
  readHandshake,
  type Session,
  sessionOf,
  START_AGAIN,
} from './session';

interface SealedHostEvents extends Omit<HostLineEvents, 'receive'> {
  /** `label` names the session. It comes from the handshake, and is the same at both ends. */
  receive: (guest: string, text: string, label: string) => void;
  isSeated: (guest: string) => boolean;
}

interface Peer {
  spend: (cost: number) => boolean;
  session?: Session;
  /** Runs whenever nothing sealed has yet arrived in the latest session. */
  deadline?: ReturnType<typeof setTimeout>;
}

/** A connection that has sent nothing sealed by then is dropped, to free its place at the table. */
const DEADLINE_MS = 10_000;

/** The host's line over any transport. It delivers only what a guest sealed, once and in order. */
export function sealedHost(transport: Transport, hostKey: string, own: KeyPair, on: SealedHostEvents): HostLine {
  const peers = new Map<string, Peer>();
  // A handshake takes milliseconds, and comes before the host knows who is asking. A whole table can return at once.
  const spendOnStrangers = allowance(8, 2 * DEVICES);

  function forget(guest: string): void {
    clearTimeout(peers.get(guest)?.deadline);
    peers.delete(guest);
  }

  function drop(guest: string): void {
    forget(guest);
    line.drop(guest);
  }

  function expel(guest: string): void {
    drop(guest);
    on.left(guest);
  }

  function startDeadline(guest: string, peer: Peer): void {
    peer.deadline ??= setTimeout(expel, DEADLINE_MS, guest);
  }

  function endSession(guest: string, peer: Peer): void {
    peer.session = undefined;
    startDeadline(guest, peer);
    on.left(guest);
  }

  function shakeHands(guest: string, peer: Peer, frame: string): void {
    if (!peer.spend(1)) return expel(guest);
    // The guest gets no answer, and tries again later.
    if (!on.isSeated(guest) && !spendOnStrangers(1)) return;
    const agreed = readHandshake(frame, (message) => respond(PROLOGUE, own, message));
    if (!agreed) return;
    // A new handshake may come from someone else, so the old session's updates must stop until they say who they are.
    if (peer.session) endSession(guest, peer);
    peer.session = sessionOf(agreed);
    line.send(guest, handshakeFrame(agreed.reply));
  }

  function open(guest: string, peer: Peer, session: Session, frame: string): void {
    const text = session.open(frame);
    if (text === null) {
      line.send(guest, session.seal(START_AGAIN));
      return endSession(guest, peer);
    }
    clearTimeout(peer.deadline);
    peer.deadline = undefined;
    on.receive(guest, text, session.label);
  }

  const line = transport.host(hostKey, {
    receive(guest, frame) {
      const peer: Peer = peers.get(guest) ?? { spend: allowance(2, 30) };
      peers.set(guest, peer);
      if (!peer.session) startDeadline(guest, peer);
      if (isHandshake(frame)) return shakeHands(guest, peer, frame);
      // Any other frame is for another of the GM's tabs, or is not sealed.
      if (peer.session?.label === labelOf(frame)) open(guest, peer, peer.session, frame);
    },
    left(guest) {
      forget(guest);
      on.left(guest);
    },
    state(room) {
      if (room === null) [...peers.keys()].forEach(forget);
      on.state(room);
    },
  });

  return {
    ...line,
    send(guest, text) {
      const session = peers.get(guest)?.session;
      if (session) line.send(guest, session.seal(text));
    },
    drop,
    close() {
      [...peers.keys()].forEach(forget);
      line.close();
    },
  };
}
