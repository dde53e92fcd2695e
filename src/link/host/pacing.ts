/** Writing to every guest costs far more than a command does, so a table of this many is written to in rounds. */
const CROWD = 6;
const ROUND_GAP_MS = 150;
/** After a quiet spell, this many rounds go out without waiting. */
const BURST = 3;

/** Adds a guest's `send` to the next round. Resolves when the GM's page may draw, which waits for no later round. */
export type Pacer = (send: () => unknown) => Promise<void>;

/** A timer would do, but a hidden tab's timers wait for up to a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = (): void => resolve(port1.close())));
}

export function pacer(guestCount: () => number): Pacer {
  const round = new Set<() => unknown>();
  let due = -Infinity;
  let pageTurn: Promise<void> | null = null;

  function sendRound(): void {
    const sends = [...round];
    round.clear();
    for (const send of sends) send();
  }

  function planRound(): void {
    const now = performance.now();
    due = guestCount() < CROWD ? -Infinity : Math.max(due + ROUND_GAP_MS, now - (BURST - 1) * ROUND_GAP_MS);
    if (due > now) setTimeout(sendRound, due - now);
    else void nextTask().then(sendRound);
  }

  return (send) => {
    if (round.size === 0) planRound();
    round.add(send);
    // The first task is the round's, if that is due.
    return (pageTurn ??= nextTask()
      .then(nextTask)
      .then(() => void (pageTurn = null)));
  };
}
