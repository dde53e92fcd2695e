/**
 * Writing to every guest and drawing the GM's page cost far more than a command does. With this many guests, doing both
 * for each command of a flood would leave the host seconds behind, so each is done in spaced rounds.
 */
const CROWD = 6;
const GAP_MS = { guests: 150, page: 333 };
/** After a quiet spell this many rounds wait for nothing, so ordinary play is never held up. */
const BURST = 3;

/** Adds a guest's `send` to the next round. Resolves when it is the turn of the GM's page to draw. */
export type Pacer = (send: () => unknown) => Promise<void>;

/** A timer would do, but a hidden tab's timers wait for up to a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = (): void => resolve(port1.close())));
}

/** Gives a function that waits for the next round. All who call it meanwhile share that round. */
function rounds(gapMs: number, isSpaced: () => boolean): () => Promise<void> {
  let next: Promise<void> | null = null;
  let due = -Infinity;

  async function wait(): Promise<void> {
    const now = performance.now();
    due = isSpaced() ? Math.max(due + gapMs, now - (BURST - 1) * gapMs) : -Infinity;
    await (due > now ? new Promise((resolve) => setTimeout(resolve, due - now)) : nextTask());
    next = null;
  }

  return () => (next ??= wait());
}

export function pacer(guestCount: () => number): Pacer {
  const isCrowded = (): boolean => guestCount() >= CROWD;
  const guestRound = rounds(GAP_MS.guests, isCrowded);
  const pageRound = rounds(GAP_MS.page, isCrowded);
  return (send) => {
    void guestRound().then(send);
    return pageRound();
  };
}
