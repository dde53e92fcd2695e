import type { GuestLineEvents, Transport } from '../transport/transport';
import { MARKS, type Pipe } from './pipe';

export interface DirectGuest extends Pick<Transport, 'join'> {
  /** Takes a pipe that has come up, to the host of that room, in place of any before it. */
  add: (room: string, pipe: Pipe) => void;
  isLinked: (room: string) => boolean;
}

interface Caller {
  on: GuestLineEvents;
  open: boolean;
  redial?: ReturnType<typeof setTimeout>;
}

const REDIAL_MS = 3000;

/** A guest's ends of its direct links. A line says nothing until its room has a pipe. */
export function directGuest(): DirectGuest {
  const pipes = new Map<string, Pipe>();
  const callers = new Map<string, Caller>();

  function call(room: string): void {
    const [caller, pipe] = [callers.get(room), pipes.get(room)];
    if (!caller || pipe?.state() !== 'up') return;
    clearTimeout(caller.redial);
    caller.open = true;
    pipe.send(MARKS.call);
    caller.on.state('open');
  }

  function lose(room: string, reason: string = ''): void {
    const caller = callers.get(room);
    if (!caller?.open) return;
    caller.open = false;
    caller.redial = setTimeout(() => call(room), REDIAL_MS);
    caller.on.state(reason === 'size' || reason === 'rate' ? reason : 'lost');
  }

  return {
    add(room, pipe) {
      pipes.get(room)?.close();
      pipes.set(room, pipe);
      pipe.listen({
        receive(message) {
          const caller = callers.get(room);
          if (message[0] === MARKS.ring) call(room);
          else if (message[0] === MARKS.hangUp) lose(room, message.slice(1));
          else if (caller?.open) caller.on.receive(message.slice(1));
        },
        tooLong: () => lose(room),
        change: () => (pipe.state() === 'up' ? call(room) : lose(room)),
      });
      call(room);
    },
    isLinked: (room) => pipes.get(room)?.state() === 'up',
    join(room, on) {
      const caller: Caller = { on, open: false };
      callers.set(room, caller);
      queueMicrotask(() => void (callers.get(room) === caller && call(room)));
      return {
        send: (text) => void (caller.open && pipes.get(room)?.send(MARKS.text + text)),
        check: () => void (caller.open || call(room)),
        close() {
          clearTimeout(caller.redial);
          caller.open = false;
          if (callers.get(room) !== caller) return;
          callers.delete(room);
          pipes.get(room)?.send(MARKS.hangUp);
        },
      };
    },
  };
}
