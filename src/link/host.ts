import { allowance } from './envelope';
import { GuestMessage, type Introduction, parseMessage } from './messages';
import { dial } from './socket';
import { type HostSide, visit, type Visitor } from './visitor';

export interface HostState {
  /** Null while the relay cannot be reached. */
  room: string | null;
  waiting: Introduction[];
  connectedTokens: string[];
}

export interface Host {
  /** Call when the seating has changed. */
  review: () => void;
  check: () => void;
  close: () => void;
}

/** So that people who only have the link cannot fill the room. */
const MOST_WAITING = 12;

export function hostTable(pageUrl: string, side: HostSide, onChange: (state: HostState) => void): Host {
  const line = dial(pageUrl, { hostKey: side.seating().hostKey });
  const { socket } = line;
  const visitors = new Map<string, Visitor>();
  /** A hello or a claim costs the host far more than it costs the guest, so the relay's limit is not enough. */
  const effort = new Map<string, (cost: number) => boolean>();
  let room: string | null = null;

  function forget(guest: string): void {
    visitors.get(guest)?.stop();
    visitors.delete(guest);
    effort.delete(guest);
  }

  function drop(guest: string): void {
    forget(guest);
    socket.emit('drop', guest);
  }

  function review(): void {
    const state: HostState = { room, waiting: [], connectedTokens: [] };
    for (const [guest, visitor] of visitors) {
      const { token, name, screen } = visitor.hello;
      const standing = visitor.review(state.waiting.length < MOST_WAITING);
      if (standing === 'seated') state.connectedTokens.push(token);
      else if (standing !== 'waiting') drop(guest);
      else if (!state.waiting.some((each) => each.token === token)) state.waiting.push({ token, name, screen });
    }
    onChange(state);
  }

  socket.on('room', (id) => {
    room = id;
    review();
  });
  socket.on('disconnect', () => {
    room = null;
    [...visitors.keys()].forEach(forget);
    review();
  });
  socket.on('guestLeft', (guest) => {
    forget(guest);
    review();
  });
  socket.on('fromGuest', (guest, text) => {
    const message = parseMessage(GuestMessage, text);
    const spend = effort.get(guest) ?? allowance(2, 30);
    effort.set(guest, spend);
    if (!message || ((message.type === 'hello' || message.type === 'claim') && !spend(1))) drop(guest);
    else if (message.type === 'hello') {
      visitors.get(guest)?.stop();
      visitors.set(
        guest,
        visit(side, message, (reply) => socket.connected && socket.emit('toGuest', guest, reply)),
      );
    } else {
      // With no answer, the guest asks again.
      visitors
        .get(guest)
        ?.handle(message)
        .catch(() => undefined);
      return;
    }
    review();
  });

  return {
    review,
    check: line.check,
    close() {
      line.close();
      [...visitors.keys()].forEach(forget);
    },
  };
}
