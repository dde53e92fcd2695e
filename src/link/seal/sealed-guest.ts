import { HOST_TABS } from '../protocol/envelope';
import type { GuestLineEvents, Line, Transport } from '../transport/transport';
import {
  handshakeFrame,
  isHandshake,
  keyBytes,
  labelOf,
  PROLOGUE,
  readHandshake,
  type Session,
  sessionOf,
  START_AGAIN,
  unlessForged,
} from './session';
import { initiate, type Initiated } from './noise';

interface SealedGuestEvents extends Pick<GuestLineEvents, 'state'> {
  /** `reply` writes to the tab that sent this, and is the same function throughout the session that `label` names. */
  receive: (text: string, reply: (text: string) => void, label: string) => void;
  /** A frame was altered, repeated or out of order, at either end. Nothing more arrives until the next `greet`. */
  broken: () => void;
}

interface SealedGuestLine extends Line {
  /** Gives up every session, shakes hands, and says this to each of the GM's tabs that answers. */
  greet: (text: string) => void;
}

interface Round {
  handshake: Initiated;
  greeting: string;
  sessions: Map<string, Session & { reply: (text: string) => void }>;
}

/** A guest's line over any transport. It delivers only what the holder of `key` sealed, once and in order. */
export function sealedGuest(transport: Transport, room: string, key: string, on: SealedGuestEvents): SealedGuestLine {
  let round: Round | null = null;

  function meet({ handshake, greeting, sessions }: Round, frame: string): void {
    const agreed = sessions.size < HOST_TABS ? readHandshake(frame, handshake.finish) : null;
    const session = agreed && sessionOf(agreed);
    // Accepting the same reply twice would reset the session's counters, and allow a replay.
    if (!session || sessions.has(session.label)) return;
    const reply = (text: string): void => line.send(session.seal(text));
    sessions.set(session.label, { ...session, reply });
    reply(greeting);
  }

  const line = transport.join(room, {
    receive(frame) {
      if (round && isHandshake(frame)) return meet(round, frame);
      const session = round?.sessions.get(labelOf(frame));
      if (!session) return;
      const text = session.open(frame);
      if (text !== null && text !== START_AGAIN) return on.receive(text, session.reply, session.label);
      round = null;
      on.broken();
    },
    state: on.state,
  });

  return {
    greet(greeting) {
      const handshake = unlessForged(() => initiate(PROLOGUE, keyBytes(key)));
      if (!handshake) return on.state('handshake');
      round = { handshake, greeting, sessions: new Map() };
      line.send(handshakeFrame(handshake.message));
    },
    check: line.check,
    close: line.close,
  };
}
