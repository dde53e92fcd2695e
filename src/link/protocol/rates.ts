import { allowance } from './allowance';
import { FRAME_BYTES } from './envelope';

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
