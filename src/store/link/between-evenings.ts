import type { GuestData } from '../../link/guest/guest-data';
import type { Entry } from '../../table/entry';
import { clearsStage, isStaged, openingRecap } from '../table/log-window';

const MINUTE_MS = 60_000;
/** A GM who reloads, or looks at another table, also says farewell, and is back well within this. */
const AFTER_FAREWELL_MS = 10 * MINUTE_MS;
/** Longer than any outage or break that an evening outlasts. */
const AFTER_SILENCE_MS = 120 * MINUTE_MS;

/** What a guest shows while the table is not meeting. */
export interface Rest {
  lastMet: number | null;
  recap: Extract<Entry, { kind: 'recap' }> | null;
}

/** For a guest who is out of touch with the table: null if play may still be going on without them. */
export function restOf({ contact, view, entries, recap }: GuestData, now: number): Rest | null {
  const silence = now - (contact?.at ?? entries[0]?.at ?? 0);
  const isOver =
    openingRecap(entries) !== undefined || silence >= (contact?.farewell ? AFTER_FAREWELL_MS : AFTER_SILENCE_MS);
  if (!view || !isOver) return null;
  // Notes and purchases reach the log between evenings too, so only play and a session's end count as meeting.
  const played = entries.find((entry) => isStaged(entry) || clearsStage(entry))?.at ?? 0;
  return {
    lastMet: Math.max(played, view.sessions.at(-1)?.at ?? 0) || (contact?.at ?? null),
    recap: recap?.kind === 'recap' ? recap : null,
  };
}
