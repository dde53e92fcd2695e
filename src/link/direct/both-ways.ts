import type { RelayRefusal } from '../protocol/envelope';
import type { GuestLine, HostLine, HostLineEvents, Transport } from '../transport/transport';

/**
 * Hosts direct and relayed guests as one. The room stands for as long as the direct line does, so the relay's comings
 * and goings are told apart, to `onRelay`, and cost only its own guests.
 */
export function hostBothWays(
  direct: Transport['host'],
  relay: Promise<Transport['host'] | null>,
  onRelay: (reached: boolean, refusal?: RelayRefusal) => void,
): Transport['host'] {
  return (hostKey, on) => {
    const relayed = new Set<string>();
    const near = direct(hostKey, on);
    let far: HostLine | undefined;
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
    void relay.then((host) => (far = closed ? undefined : host?.(hostKey, fromRelay)));
    const lineTo = (guest: string): HostLine | undefined => (relayed.has(guest) ? far : near);
    return {
      send: (guest, text) => lineTo(guest)?.send(guest, text),
      drop: (guest) => lineTo(guest)?.drop(guest),
      check: () => [near, far].forEach((line) => line?.check()),
      close() {
        closed = true;
        near.close();
        far?.close();
      },
    };
  };
}

/** Joins directly while that line is open, and otherwise through the relay, if the table has one. */
export function joinEitherWay(direct: Transport['join'], relay: Transport['join'] | null): Transport['join'] {
  return (room, on) => {
    let far: GuestLine | null = null;
    let wanted = true;
    const fallBack = (): void => void (wanted && relay && (far ??= relay(room, on)));
    function leaveRelay(): void {
      wanted = false;
      far?.close();
      far = null;
    }
    const near = direct(room, {
      receive: on.receive,
      state(state) {
        if (state === 'open') leaveRelay();
        else wanted = true;
        on.state(state);
        fallBack();
      },
    });
    // By then a pipe that is up has opened the direct line.
    queueMicrotask(() => (wanted && !relay ? on.state('lost') : fallBack()));
    return {
      send: (text) => (far ?? near).send(text),
      check: () => [near, far].forEach((line) => line?.check()),
      close() {
        near.close();
        leaveRelay();
      },
    };
  };
}
