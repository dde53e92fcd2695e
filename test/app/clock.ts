import { MOMENT_MS } from '../../src/ui/controls/taps';

const realNow = performance.now.bind(performance);
let skipped = 0;
let stoppedAt = null;
performance.now = () => skipped + (stoppedAt ?? realNow());

/** Puts time between two presses of a key or a finger, without taking any. */
export function pause() {
  skipped += MOMENT_MS;
}

/** No time passes for the app during `deeds`, however slow the machine is. */
export async function inOneInstant(deeds) {
  stoppedAt = realNow();
  await deeds().finally(() => (stoppedAt = null));
}
