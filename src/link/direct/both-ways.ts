import type { GuestLine, HostLine, Transport } from '../transport/transport';

/**
 * Hosts direct and relayed guests as one. The room stands for as long as the direct line does, so the relay's comings
 * and goings are told apart, to `onRelay`, and cost only its own guests.
 */
export function hostBothWays(
  direct: Transport['host'],
  relay: Transport['host'] | null,
  onRelay: (reached: boolean) => void,
): Transport['host'] {
  return (hostKey, on) => {
    const relayed = new Set<string>();
    const near = direct(hostKey, on);
    const far = relay?.(hostKey, {
      receive(guest, text) {
        relayed.add(guest);
        on.receive(guest, text);
      },
      left: (guest) => void (relayed.delete(guest) && on.left(guest)),
      state(room) {
        if (room === null) for (const guest of relayed) if (relayed.delete(guest)) on.left(guest);
        onRelay(room !== null);
      },
    });
    const lineTo = (guest: string): HostLine | undefined => (relayed.has(guest) ? far : near);
    return {
      send: (guest, text) => lineTo(guest)?.send(guest, text),
      drop: (guest) => lineTo(guest)?.drop(guest),
      check: () => [near, far].forEach((line) => line?.check()),
      close: () => [near, far].forEach((line) => line?.close()),
    };
  };
}

/** Joins directly while that line is open, and otherwise through the relay. */
export function joinEitherWay(direct: Transport['join'], relay: Transport['join']): Transport['join'] {
  return (room, on) => {
    let far: GuestLine | null = null;
    let wanted = true;
    const fallBack = (): void => void (wanted && (far ??= relay(room, on)));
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
    queueMicrotask(fallBack);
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
