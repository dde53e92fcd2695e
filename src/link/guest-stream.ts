import type { REFUSALS } from './envelope';
import { type GuestMessage, type HostBody, HostMessage, type Introduction, parseMessage } from './messages';
import { dial } from './socket';

export interface Invite {
  room: string;
  code: string;
}

export interface StreamEvents {
  received: (body: HostBody) => void;
  lost: (reason: keyof typeof REFUSALS | null) => void;
}

export interface GuestStream {
  send: (message: GuestMessage) => void;
  /** Asks the host for a fresh start. */
  restart: () => void;
  check: () => void;
  close: () => void;
}

/** How long a hello may go unanswered before the guest counts as cut off and tries again. */
const PATIENCE_MS = 2000;

/** The host's messages to one guest, each once and in order, or else a fresh start. */
export function openStream(
  pageUrl: string,
  { room, code }: Invite,
  self: Introduction,
  newId: () => string,
  on: StreamEvents,
): GuestStream {
  const line = dial(pageUrl, { room });
  const { socket } = line;
  let stream = '';
  let following: { tab: string; next: number } | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const send = (message: GuestMessage): void =>
    void (socket.connected && socket.emit('toHost', JSON.stringify(message)));

  function restart(patience: number = PATIENCE_MS): void {
    stream = newId();
    following = null;
    send({ type: 'hello', stream, code, ...self });
    clearTimeout(timer);
    timer = setTimeout(() => {
      on.lost(null);
      // A slow link gets longer each time, or its answer would always come too late.
      if (socket.connected) restart(Math.min(2 * patience, 10 * PATIENCE_MS));
    }, patience);
  }

  socket.on('connect', restart);
  socket.on('hostChanged', restart);
  socket.on('refused', on.lost);
  socket.on('connect_error', () => on.lost(null));
  socket.on('disconnect', () => on.lost(null));
  socket.on('fromHost', (text) => {
    const message = parseMessage(HostMessage, text);
    if (message?.stream !== stream || (following && following.tab !== message.tab)) return;
    if (message.number !== (following?.next ?? 0)) return restart();
    following = { tab: message.tab, next: message.number + 1 };
    clearTimeout(timer);
    on.received(message.body);
  });

  return {
    send,
    restart,
    check: line.check,
    close() {
      clearTimeout(timer);
      line.close();
    },
  };
}
