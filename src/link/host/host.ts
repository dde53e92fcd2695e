import { allowance } from '../protocol/rates';
import {
  type Farewell,
  GuestMessage,
  HelloOfAnyVersion,
  type Introduction,
  parseMessage,
  PROTOCOL,
  type VersionStamp,
} from '../protocol/messages';
import { keyPairOf, keyText } from '../seal/session';
import { sealedHost } from '../seal/sealed-host';
import { DIRECT_GUEST, type Transport } from '../transport/transport';
import { pacer } from './pacing';
import { type HostSide, visit, type Visitor } from './visitor';

export interface HostState {
  /** Null while guests cannot reach the table. */
  room: string | null;
  /** The public key that an invite must hold. */
  key: string | null;
  waiting: Introduction[];
  connectedTokens: string[];
  /** Those of them that are on a direct link. */
  directTokens: string[];
}

export interface Host {
  /** Call when the seating has changed. */
  review: () => void;
  check: () => void;
  sayFarewell: (reason: Farewell) => void;
  close: () => void;
}

interface Caller {
  /** A hello or a change of seat costs the host far more than it costs the guest, so the relay's limit is not enough. */
  spend: (cost: number) => boolean;
  visitor?: Visitor;
  /** A guest on another version stays on the line, to hear when the GM has reloaded. Only its hellos are read. */
  otherVersion?: { token?: string };
}

/** Limits the requests to join, so that strangers with the link cannot fill the room. */
const MOST_WAITING = 12;

export function hostTable(transport: Transport, side: HostSide, onChange: (state: HostState) => void): Host {
  const callers = new Map<string, Caller>();
  const own = keyPairOf(side.seating().sealSecret);
  const key = keyText(own);
  const pace = pacer(() => callers.size);
  let room: string | null = null;

  function forget(guest: string): void {
    callers.get(guest)?.visitor?.stop();
    callers.delete(guest);
  }

  function drop(guest: string): void {
    forget(guest);
    line.drop(guest);
  }

  function review(): void {
    const state: HostState = { room, key, waiting: [], connectedTokens: [], directTokens: [] };
    let strangers = 0;
    let removed = 0;
    for (const [guest, { visitor, otherVersion }] of callers) {
      const roomToWait = state.waiting.length + strangers < MOST_WAITING;
      if (visitor) {
        const { token, name, screen } = visitor.hello;
        const standing = visitor.review(roomToWait);
        if (standing === 'seated') {
          state.connectedTokens.push(token);
          if (guest.startsWith(DIRECT_GUEST)) state.directTokens.push(token);
        } else if (standing === 'removed') {
          // A removed guest stays connected, in case the GM undoes the removal.
          if (++removed > MOST_WAITING) drop(guest);
        } else if (standing !== 'waiting') drop(guest);
        else if (!state.waiting.some((each) => each.token === token)) state.waiting.push({ token, name, screen });
      } else if (otherVersion && !side.seating().guests.some(({ token }) => token === otherVersion.token)) {
        if (roomToWait) strangers++;
        else drop(guest);
      }
    }
    onChange(state);
  }

  function receive(guest: string, text: string): void {
    const caller = callers.get(guest) ?? { spend: allowance(2, 30) };
    const { spend, visitor } = caller;
    callers.set(guest, caller);
    const message = parseMessage(GuestMessage, text);
    const otherHello = message ? null : parseMessage(HelloOfAnyVersion, text);
    const costly = otherHello !== null || ['hello', 'claim', 'leave'].includes(message?.type ?? '');
    if (costly && !spend(1)) drop(guest);
    else if (message?.type === 'hello') {
      visitor?.stop();
      callers.set(guest, { spend, visitor: visit(side, message, pace, (reply) => line.send(guest, reply)) });
    } else if (otherHello && otherHello.protocol !== PROTOCOL) {
      visitor?.stop();
      callers.set(guest, { spend, otherVersion: otherHello });
      line.send(guest, JSON.stringify({ stream: otherHello.stream, protocol: PROTOCOL } satisfies VersionStamp));
    } else if (caller.otherVersion) return;
    // If handling fails, the guest gets no answer and asks again.
    else if (message) return void visitor?.handle(message).catch(() => undefined);
    else drop(guest);
    review();
  }

  const line = sealedHost(transport, side.seating().hostKey, own, {
    receive,
    isSeated: (guest) => side.seating().guests.some(({ token }) => token === callers.get(guest)?.visitor?.hello.token),
    left(guest) {
      forget(guest);
      review();
    },
    state(reached) {
      room = reached;
      if (room === null) [...callers.keys()].forEach(forget);
      review();
    },
  });

  return {
    review,
    check: line.check,
    sayFarewell: (reason) => callers.forEach(({ visitor }) => visitor?.sayFarewell(reason)),
    close() {
      line.close();
      [...callers.keys()].forEach(forget);
    },
  };
}
