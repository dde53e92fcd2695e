import { DEVICES, type RelayRefusal } from '../protocol/envelope';
import { rateLimit } from '../protocol/rates';
import { roomOf } from '../protocol/room';
import { DIRECT_GUEST, type HostLineEvents, type Transport } from '../transport/transport';
import { MARKS, type Pipe } from './pipe';

export interface DirectHost extends Pick<Transport, 'host'> {
  /** Takes a pipe that has come up, to a guest of that room. */
  add: (room: string, pipe: Pipe) => void;
  isFull: (room: string) => boolean;
  /** Ends a room's links for good, so that its guests look for the table elsewhere. */
  release: (room: string) => void;
}

interface DirectLink {
  room: string;
  pipe: Pipe;
  /** The guest's id, for as long as its call lasts. */
  call: string | null;
}

const MOST_GUESTS = DEVICES - 1;

/** The host's ends of its direct links. It does a relay's work for them, within the same limits. */
export function directHost(): DirectHost {
  const links = new Set<DirectLink>();
  const hosts = new Map<string, HostLineEvents>();
  let calls = 0;

  const inRoom = (room: string): DirectLink[] => [...links].filter((each) => each.room === room);

  function end(link: DirectLink): void {
    const { call, room } = link;
    const host = hosts.get(room);
    link.call = null;
    // The host may be in the middle of dropping this guest.
    if (call) queueMicrotask(() => void (hosts.get(room) === host && host?.left(call)));
  }

  function hangUp(link: DirectLink, reason: RelayRefusal | '' = ''): void {
    if (link.call) link.pipe.send(MARKS.hangUp + reason);
    end(link);
  }

  function ring(link: DirectLink): void {
    end(link);
    link.pipe.send(MARKS.ring);
  }

  function add(room: string, pipe: Pipe): void {
    // A device that reloads leaves a pipe that may never say that it has closed.
    if (inRoom(room).length >= MOST_GUESTS)
      inRoom(room)
        .find((each) => each.pipe.state() === 'down')
        ?.pipe.close();
    const link: DirectLink = { room, pipe, call: null };
    let spend = rateLimit('guest');
    links.add(link);
    pipe.listen({
      receive(message) {
        const text = message.slice(1);
        if (message[0] !== MARKS.text) {
          end(link);
          if (message[0] === MARKS.call) link.call = `${DIRECT_GUEST}${++calls}`;
        } else if (!link.call) return;
        else if (spend(text.length)) hosts.get(room)?.receive(link.call, text);
        else {
          hangUp(link, 'rate');
          spend = rateLimit('guest');
        }
      },
      tooLong: () => hangUp(link, 'size'),
      change() {
        if (pipe.state() === 'up') return ring(link);
        end(link);
        if (pipe.state() === 'closed') links.delete(link);
      },
    });
    ring(link);
  }

  return {
    add,
    isFull: (room) => inRoom(room).filter(({ pipe }) => pipe.state() === 'up').length >= MOST_GUESTS,
    release: (room) => inRoom(room).forEach(({ pipe }) => pipe.close()),
    host(hostKey, on) {
      const room = roomOf(hostKey);
      const calling = (guest: string): DirectLink[] => inRoom(room).filter(({ call }) => call === guest);
      inRoom(room).forEach(ring);
      hosts.set(room, on);
      queueMicrotask(() => void (hosts.get(room) === on && on.state(room)));
      return {
        send: (guest, text) => calling(guest).forEach(({ pipe }) => pipe.send(MARKS.text + text)),
        drop: (guest) => calling(guest).forEach((link) => hangUp(link)),
        // The browser tests each pipe by itself, every few seconds.
        check: () => undefined,
        close() {
          if (hosts.get(room) !== on) return;
          hosts.delete(room);
          inRoom(room).forEach(ring);
        },
      };
    },
  };
}
