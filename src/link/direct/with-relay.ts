import type { RelayRefusal } from '../protocol/envelope';
import type { GuestLine, HostLine, HostLineEvents, Transport } from '../transport/transport';

/**
 * Hosts direct and relayed guests on one line. Losing the relay does not close the room: it drops only the relayed
 * guests, and is reported to `onRelay`.
 */
export function hostDirectAndRelayed(
  direct: Transport['host'],
  relay: Promise<Transport['host'] | null>,
  onRelay: (reached: boolean, refusal?: RelayRefusal) => void,
): Transport['host'] {
  return (hostKey, on) => {
    const relayed = new Set<string>();
    const directLine = direct(hostKey, on);
    let relayLine: HostLine | undefined;
    let closed = false;
    const fromRelay: HostLineEvents = {
      receive(guest, text) {
        relayed.add(guest);
        on.receive(guest, text);
      },
      left: (guest) => void (relayed.delete(guest) && on.left(guest)),
      state(room, refusal) {
        if (room === null) for (const guest of relayed) if (relayed.delete(guest)) on.left(guest);
        onRelay(room !== null, refusal);
      },
    };
    void relay.then((host) => (relayLine = closed ? undefined : host?.(hostKey, fromRelay)));
    const lineTo = (guest: string): HostLine | undefined => (relayed.has(guest) ? relayLine : directLine);
    return {
      send: (guest, text) => lineTo(guest)?.send(guest, text),
      drop: (guest) => lineTo(guest)?.drop(guest),
      check: () => [directLine, relayLine].forEach((line) => line?.check()),
      close() {
        closed = true;
        directLine.close();
        relayLine?.close();
      },
    };
  };
}

/** Joins directly while that line is open, and otherwise through the relay, if the table has one. */
export function joinDirectOrRelayed(direct: Transport['join'], relay: Transport['join'] | null): Transport['join'] {
  return (room, on) => {
    let relayLine: GuestLine | null = null;
    let wanted = true;
    const fallBack = (): void => void (wanted && relay && (relayLine ??= relay(room, on)));
    function leaveRelay(): void {
      wanted = false;
      relayLine?.close();
      relayLine = null;
    }
    const directLine = direct(room, {
      receive: on.receive,
      state(state) {
        if (state === 'open') leaveRelay();
        else wanted = true;
        on.state(state);
        fallBack();
      },
    });
    // Waits a microtask, in which a pipe that is already up opens the direct line.
    queueMicrotask(() => (wanted && !relay ? on.state('lost') : fallBack()));
    return {
      send: (text) => (relayLine ?? directLine).send(text),
      check: () => [directLine, relayLine].forEach((line) => line?.check()),
      close() {
        directLine.close();
        leaveRelay();
      },
    };
  };
}
