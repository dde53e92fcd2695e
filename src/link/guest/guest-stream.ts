import { type Claim, outranks } from '../../table/model/claim';
import type { View } from '../../table/view';
import type { RelayRefusal } from '../protocol/envelope';
import type { Holding } from '../protocol/holding';
import type { Invite } from '../protocol/invite';
import {
  type Farewell,
  type GuestMessage,
  type HostBody,
  HostMessage,
  type Introduction,
  parseMessage,
  PROTOCOL,
  VersionStamp,
  type VersionStanding,
} from '../protocol/messages';
import { sealedGuest } from '../seal/sealed-guest';
import type { Transport } from '../transport/transport';

/** Why a table is down: the host said why, or it does not answer, or the relay is out of reach. */
export type Outage = Farewell | 'silent' | 'relay';

/** A message from the host. A `change` has been merged into the view, and comes as an `update`. */
export type HostEvent = Exclude<HostBody, { type: 'change' }>;

interface StreamEvents {
  /** The copy of the table that the guest follows. */
  follows: () => Holding;
  /** A host has shown a higher claim than that. */
  outranked: (claim: Claim) => void;
  received: (body: HostEvent, claim: Claim) => void;
  lost: (reason: RelayRefusal | VersionStanding | 'keyless' | null, outage?: Outage) => void;
}

export interface GuestStream {
  send: (message: GuestMessage) => void;
  /** Asks the host for a fresh start. */
  restart: () => void;
  check: () => void;
  close: () => void;
}

/** How long a hello may go unanswered before the guest counts as cut off and tries again. */
const HELLO_TIMEOUT_MS = 2000;
/** After meeting a new claim, commands wait this long, in case a host with a still higher one is slower to answer. */
const SETTLE_MS = 750;

/** With no key the host cannot be told from anyone else, so nothing is sent at all. */
function withoutKey(on: StreamEvents): GuestStream {
  const nothing = (): void => undefined;
  on.lost('keyless');
  return { send: nothing, restart: nothing, check: nothing, close: nothing };
}

/** The host's messages to one guest, each once and in order, or else a fresh start. */
export function openStream(
  transport: Transport,
  { room, code, key, direct }: Invite,
  self: Introduction,
  newId: () => string,
  on: StreamEvents,
): GuestStream {
  if (key === null) return withoutKey(on);
  let open = false;
  let stream = '';
  let view: View | null = null;
  let farewell: Farewell | null = null;
  /** Writes to the tab that answered first. */
  let following: ((text: string) => void) | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** The claim that this stream's hello named. */
  let named = on.follows().claim;
  let settling: { timer: ReturnType<typeof setTimeout>; command?: string } | null = null;

  /** A direct line drops when the GM's page closes, so the GM's farewell is the better explanation. */
  const lineDown = (): Outage => (direct && farewell) ?? 'relay';

  function restart(timeoutMs: number = HELLO_TIMEOUT_MS): void {
    stream = newId();
    following = view = null;
    delete settling?.command;
    const follows = on.follows();
    named = follows.claim;
    line.greet(
      JSON.stringify({ type: 'hello', protocol: PROTOCOL, stream, code, ...self, follows } satisfies GuestMessage),
    );
    clearTimeout(timer);
    timer = setTimeout(() => {
      on.lost(null, open ? (farewell ?? 'silent') : lineDown());
      // A slow link gets longer each time, or its answer would always come too late.
      if (open) restart(Math.min(2 * timeoutMs, 10 * HELLO_TIMEOUT_MS));
    }, timeoutMs);
  }

  /** The stream stays open, since another of the GM's tabs may yet answer in this version. */
  function noticeOtherVersion(stamp: VersionStamp | null): void {
    if (following || stamp?.stream !== stream || stamp.protocol === PROTOCOL) return;
    clearTimeout(timer);
    on.lost(stamp.protocol > PROTOCOL ? 'outdated' : 'hostOutdated');
  }

  function settle(): void {
    const command = settling?.command;
    settling = null;
    if (command) following?.(command);
  }

  function adopt(claim: Claim): void {
    on.outranked(claim);
    clearTimeout(settling?.timer);
    settling = { timer: setTimeout(settle, SETTLE_MS) };
  }

  function ignoreStale(): void {
    // A new hello names the higher claim, so that the stale host stops writing and can tell its GM.
    if (outranks(on.follows().claim, named)) restart();
    else if (!following) farewell = 'outranked';
  }

  function pass({ body, claim }: HostMessage): void {
    farewell = body.type === 'farewell' ? body.reason : null;
    if (body.type === 'update') view = body.view;
    if (body.type !== 'change') return on.received(body, claim);
    if (!view) return restart();
    view = { ...view, ...body.view } as View;
    on.received({ ...body, type: 'update', view, fresh: false }, claim);
  }

  const line = sealedGuest(transport, room, key, {
    broken: restart,
    receive(text, reply) {
      const fromOther = following !== null && following !== reply;
      const message = parseMessage(HostMessage, text);
      if (!message) {
        if (fromOther) return;
        // The unreadable message may have changed the view, so the next change must start afresh.
        view = null;
        return noticeOtherVersion(parseMessage(VersionStamp, text));
      }
      if (message.stream !== stream) return;
      const { claim } = on.follows();
      if (outranks(claim, message.claim)) return ignoreStale();
      if (outranks(message.claim, claim)) {
        adopt(message.claim);
        if (fromOther) return restart();
      } else if (fromOther) return;
      following = reply;
      clearTimeout(timer);
      pass(message);
    },
    state(state) {
      open = state === 'open';
      // The stale host may be the one that has gone.
      if (farewell === 'outranked') farewell = null;
      if (state === 'open') restart();
      else if (state === 'lost') on.lost(null, lineDown());
      else on.lost(state);
    },
  });

  return {
    // Nothing is sent until a host of this version has answered, since another version might misread it.
    send(message) {
      if (following && settling && message.type === 'command') settling.command = JSON.stringify(message);
      else following?.(JSON.stringify(message));
    },
    restart,
    check: line.check,
    close() {
      clearTimeout(settling?.timer);
      clearTimeout(timer);
      line.close();
    },
  };
}
