import { DEVICES, type RelayRefusal } from '../protocol/envelope';
import { rateLimit } from '../protocol/rates';
import { roomOf } from '../protocol/room';
import type { HostLineEvents, Transport } from '../transport/transport';
import { MARKS } from './marks';
import type { Pipe } from './pipe';

export interface DirectHost extends Pick<Transport, 'host'> {
  /** Takes a pipe that has come up, to a guest of that room. */
  add: (room: string, pipe: Pipe) => void;
  isFull: (room: string) => boolean;
}

interface Extension {
  room: string;
  pipe: Pipe;
  /** The guest's id, for as long as its call lasts. */
  call: string | null;
}

const MOST_GUESTS = DEVICES - 1;

/** The host's ends of its direct links. It does a relay's work for them, within the same limits. */
export function directHost(): DirectHost {
  const extensions = new Set<Extension>();
  const hosts = new Map<string, HostLineEvents>();
  let calls = 0;

  const inRoom = (room: string): Extension[] => [...extensions].filter((each) => each.room === room);

  function end(extension: Extension): void {
    const { call, room } = extension;
    const host = hosts.get(room);
    extension.call = null;
    // The host may be in the middle of dropping this guest.
    if (call) queueMicrotask(() => void (hosts.get(room) === host && host?.left(call)));
  }

  function hangUp(extension: Extension, reason: RelayRefusal | '' = ''): void {
    if (extension.call) extension.pipe.send(MARKS.hangUp + reason);
    end(extension);
  }

  function ring(extension: Extension): void {
    end(extension);
    extension.pipe.send(MARKS.ring);
  }

  function add(room: string, pipe: Pipe): void {
    // A device that reloads leaves a pipe that may never say that it has closed.
    if (inRoom(room).length >= MOST_GUESTS)
      inRoom(room)
        .find((each) => each.pipe.state() === 'down')
        ?.pipe.close();
    const extension: Extension = { room, pipe, call: null };
    let spend = rateLimit('guest');
    extensions.add(extension);
    pipe.listen({
      receive(message) {
        const text = message.slice(1);
        if (message[0] !== MARKS.text) {
          end(extension);
          if (message[0] === MARKS.call) extension.call = `direct:${++calls}`;
        } else if (!extension.call) return;
        else if (spend(text.length)) hosts.get(room)?.receive(extension.call, text);
        else {
          hangUp(extension, 'rate');
          spend = rateLimit('guest');
        }
      },
      tooLong: () => hangUp(extension, 'size'),
      change() {
        if (pipe.state() === 'up') return ring(extension);
        end(extension);
        if (pipe.state() === 'closed') extensions.delete(extension);
      },
    });
    ring(extension);
  }

  return {
    add,
    isFull: (room) => inRoom(room).filter(({ pipe }) => pipe.state() === 'up').length >= MOST_GUESTS,
    host(hostKey, on) {
      const room = roomOf(hostKey);
      const calling = (guest: string): Extension[] => inRoom(room).filter(({ call }) => call === guest);
      inRoom(room).forEach(ring);
      hosts.set(room, on);
      queueMicrotask(() => void (hosts.get(room) === on && on.state(room)));
      return {
        send: (guest, text) => calling(guest).forEach(({ pipe }) => pipe.send(MARKS.text + text)),
        drop: (guest) => calling(guest).forEach((extension) => hangUp(extension)),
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
