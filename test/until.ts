import { vi } from 'vitest';

/** Retries a check, for what waits on a timer or a stream. It is patient enough for a busy machine. */
export const until = (check) => vi.waitFor(check, { timeout: 15_000, interval: 10 });
