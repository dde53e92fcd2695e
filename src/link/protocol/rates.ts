import { FRAME_BYTES } from './envelope';

/** A token bucket. The function that it gives spends from it, and says whether there was enough. */
export function allowance(perSecond: number, burst: number): (cost: number) => boolean {
  let left = burst;
  let last = performance.now();
  return (cost) => {
    const now = performance.now();
    left = Math.min(burst, left + ((now - last) / 1000) * perSecond);
    last = now;
    if (left < cost) return false;
    left -= cost;
    return true;
  };
}

/** Messages and bytes a second, each with a burst of four seconds' worth. A host writes to every guest. */
const RATES = {
  host: { messages: 5000, bytes: 50 * FRAME_BYTES },
  guest: { messages: 60, bytes: FRAME_BYTES },
} as const;
const BURST_SECONDS = 4;

/** The function that this gives counts one message of a size, and says whether its sender is within the rate. */
export function rateLimit(role: keyof typeof RATES): (size: number) => boolean {
  const { messages, bytes } = RATES[role];
  const spendMessage = allowance(messages, messages * BURST_SECONDS);
  const spendBytes = allowance(bytes, bytes * BURST_SECONDS);
  return (size) => spendMessage(1) && spendBytes(size);
}
