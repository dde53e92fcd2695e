/** A slow device spaces its rounds further apart, so that they take an eighth of its time. */
const TIMES_THE_WORK = 8;
const MOST_GAP_MS = 1000;
/** After a quiet spell, this many rounds wait for nothing. */
const ROUNDS_IN_HAND = 3;

/** A timer would do, but a hidden tab's timers wait for up to a second. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = (): void => resolve(port1.close())));
}

/**
 * Gives the function that asks for `work` to be done soon, once for all who ask meanwhile. Only a `spaced` round waits
 * its turn. `work` resolves to the pause that it wants after it, if that is more than its cost earns.
 */
export function inRounds(leastGapMs: number, work: () => Promise<number>): (spaced: boolean) => void {
  let due = -Infinity;
  let gap = leastGapMs;
  let planned = false;

  async function round(): Promise<void> {
    planned = false;
    const start = performance.now();
    const wanted = await work();
    gap = Math.min(MOST_GAP_MS, Math.max(leastGapMs, wanted, TIMES_THE_WORK * (performance.now() - start)));
  }

  return (spaced) => {
    if (planned) return;
    planned = true;
    const now = performance.now();
    if (spaced) due = Math.max(due + gap, now - (ROUNDS_IN_HAND - 1) * leastGapMs);
    if (spaced && due > now) setTimeout(() => void round(), due - now);
    else void nextTask().then(round);
  };
}
