import type { Clock } from '../model/clock';
import type { Recruit } from '../model/fight';
import type { TestCall } from '../model/test-call';

/** It has no id until it is started. */
export type LinkedClock = Omit<Clock, 'id'> & { id: string | null };

export interface LinkedTest extends Omit<TestCall, 'characterIds' | 'words' | 'success' | 'failure'> {
  success?: LinkedClock;
  failure?: LinkedClock;
}

export interface Missing {
  kind: 'missing';
  name: string;
  /** Why it finds nothing, for the GM to read. */
  reason: string;
}

/** What a `[[link]]` finds. `name` is what the link reads as, unless it has other words. */
export type Link =
  | { kind: 'page' | 'character'; name: string; id: string }
  | { kind: 'encounter'; name: string; foes: Recruit[] }
  | { kind: 'clock'; name: string; clock: LinkedClock }
  | { kind: 'test'; name: string; test: LinkedTest }
  | Missing;

export function missing(name: string, reason: string): Missing {
  return { kind: 'missing', name, reason };
}
