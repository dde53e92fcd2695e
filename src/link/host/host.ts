import { outranks } from '../../table/model/claim';
import type { Holding } from '../protocol/holding';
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
import { DIRECT_GUEST, type Line, type Transport } from '../transport/transport';
import { pacer } from './pacing';
import { rivalIn, tellRival, watchForRivals } from './rivals';
import { isAdmitted } from './seating';
import { type HostSide, visit, type Visitor } from './visitor';

/** Another copy of the table. */
interface Rival extends Holding {
  /** It is being shared now. Otherwise it was, or a player has come from it. */
  running: boolean;
  /** Players follow it, and not this one. */
  ahead: boolean;
}

export interface HostState {
  /** Null while guests cannot reach the table. */
  room: string | null;
  /** The public key that an invite must hold. */
  key: string | null;
  waiting: Introduction[];
  connectedTokens: string[];
  /** Those of them that are on a direct link. */
  directTokens: string[];
  /** The one with the highest claim, if there are any. */
  rival: Rival | null;
}

export interface Host {
  /** Call when the seating has changed. */
  review: () => void;
  check: () => void;
  /** Call once the relay has answered. */
  lookForRivals: () => void;
  sayFarewell: (reason: Farewell) => void;
  close: () => void;
}

interface Caller {
  /** A hello or a change of seat costs the host far more than it costs the guest, so the relay's limit is not enough. */
  spend: (cost: number) => boolean;
  visitor?: Visitor;
  /** A guest on another version stays on the line, to hear when the GM has reloaded. Only its hellos are read. */
  otherVersion?: { token?: string };
  /** The caller is a host of this table, and has this. */
  holding?: Holding;
}

/** Limits the requests to join, so that strangers with the link cannot fill the room. */
const MOST_WAITING = 12;
/** A guest who names a claim further ahead has made it up, and outbidding it could use up the generations. */
const MOST_MOVES_MISSED = 1_000_000;

export function hostTable(transport: Transport, side: HostSide, onChange: (state: HostState) => void): Host {
  const callers = new Map<string, Caller>();
  const own = keyPairOf(side.seating().sealSecret);
  const key = keyText(own);
  const pace = pacer(() => [...callers.values()].filter(({ holding }) => !holding).length);
  let room: string | null = null;
  let lookout: Line | undefined;
  let answering: Holding[] = [];
  /** A copy that is ahead stays so when whoever told of it has gone. */
  let knownAhead: Rival[] = [];

  function forget(guest: string): void {
    callers.get(guest)?.visitor?.stop();
    callers.delete(guest);
  }

  function drop(guest: string): void {
    forget(guest);
    line.drop(guest);
  }

  function rivals(): Rival[] {
    const hosts = [...answering, ...[...callers.values()].flatMap(({ holding }) => holding ?? [])];
    // Only an admitted guest is believed.
    const followed = [...callers.values()].flatMap(({ visitor }) =>
      visitor?.hello.follows && isAdmitted(side.seating(), visitor.hello.token) ? visitor.hello.follows : [],
    );
    const described = (holding: Holding, running: boolean): Rival => ({
      ...holding,
      running,
      ahead: outranks(holding.claim, side.claim),
    });
    return [
      ...hosts.filter(({ claim }) => claim.id !== side.claim.id).map((each) => described(each, true)),
      ...followed
        .map((each) => described(each, false))
        .filter(({ ahead, claim }) => ahead && claim.generation - side.claim.generation < MOST_MOVES_MISSED),
      ...knownAhead,
    ];
  }

  function review(): void {
    const others = rivals();
    const rival = others.reduce<Rival | null>((a, b) => (!a || outranks(b.claim, a.claim) ? b : a), null);
    if (rival?.ahead) knownAhead = [{ ...rival, running: false }];
    const standingDown = others.some(({ running, ahead }) => running && ahead);
    const state: HostState = { room, key, waiting: [], connectedTokens: [], directTokens: [], rival };
    let strangers = 0;
    let removed = 0;
    for (const [guest, { visitor, otherVersion }] of callers) {
      const roomToWait = state.waiting.length + strangers < MOST_WAITING;
      if (visitor) {
        const { token, name, screen } = visitor.hello;
        const standing = visitor.review(roomToWait, standingDown);
        if (standing === 'seated') {
          state.connectedTokens.push(token);
          if (guest.startsWith(DIRECT_GUEST)) state.directTokens.push(token);
        } else if (standing === 'removed') {
          // A removed guest stays connected, in case the GM undoes the removal.
          if (++removed > MOST_WAITING) drop(guest);
        } else if (standing === 'outranked') {
          // An admitted guest stays connected, in case the GM chooses this copy.
          if (isAdmitted(side.seating(), token)) continue;
          if (roomToWait) strangers++;
          else drop(guest);
        } else if (standing !== 'waiting') drop(guest);
        else if (!state.waiting.some((each) => each.token === token)) state.waiting.push({ token, name, screen });
      } else if (otherVersion && !isAdmitted(side.seating(), otherVersion.token)) {
        if (roomToWait) strangers++;
        else drop(guest);
      }
    }
    onChange(state);
  }

  function receive(guest: string, text: string): void {
    const caller = callers.get(guest) ?? { spend: allowance(2, 30) };
    const { spend, visitor } = caller;
    const send = (reply: string): void => line.send(guest, reply);
    callers.set(guest, caller);
    const message = parseMessage(GuestMessage, text);
    const otherHello = message ? null : parseMessage(HelloOfAnyVersion, text);
    const holding = message ? null : rivalIn(side, text);
    const costly = otherHello !== null || holding !== null || ['hello', 'claim', 'leave'].includes(message?.type ?? '');
    if (costly && !spend(1)) drop(guest);
    else if (message?.type === 'hello') {
      visitor?.stop();
      callers.set(guest, { spend, visitor: visit(side, message, pace, send) });
    } else if (holding) {
      visitor?.stop();
      callers.set(guest, { spend, holding });
      tellRival(side, send);
    } else if (otherHello && otherHello.protocol !== PROTOCOL) {
      visitor?.stop();
      callers.set(guest, { spend, otherVersion: otherHello });
      send(JSON.stringify({ stream: otherHello.stream, protocol: PROTOCOL } satisfies VersionStamp));
    } else if (caller.otherVersion) return;
    // If handling fails, the guest gets no answer and asks again.
    else if (message) return void visitor?.handle(message).catch(() => undefined);
    else drop(guest);
    review();
  }

  const line = sealedHost(transport, side.seating().hostKey, own, {
    receive,
    isSeated: (guest) => isAdmitted(side.seating(), callers.get(guest)?.visitor?.hello.token),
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
    check: () => [line, lookout].forEach((each) => each?.check()),
    lookForRivals() {
      // Of any two hosts, one has a claim past the first. So a table that has never moved need not look.
      if (side.claim.generation === 0) return;
      lookout ??= watchForRivals(transport, side, (found) => {
        answering = found;
        review();
      });
    },
    sayFarewell: (reason) => callers.forEach(({ visitor }) => visitor?.sayFarewell(reason)),
    close() {
      lookout?.close();
      line.close();
      [...callers.keys()].forEach(forget);
    },
  };
}
