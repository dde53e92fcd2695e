import { withRow } from '../../table/model/ids';
import type { Records } from '../../table/records';

/** `fresh` says that changes were missed. A listener may return a promise that settles once it has passed the change on. */
type Listener = (change: Records, fresh: boolean) => unknown;
type News = Parameters<Listener>;

interface Follower {
  listener: Listener;
  /** Undefined for this page. */
  guest: string | undefined;
  untold: News[];
}

/** Tells whoever made a change, then the other guests, then this page, always in order. */
interface ChangeAnnouncer {
  follow: (listener: Listener, guest: string | undefined) => () => void;
  announce: (change: Records, fresh: boolean, sender: string | undefined) => void;
}

/**
 * Writing to every guest and drawing this page cost far more than a command does. So a busy crowd has both done in
 * rounds, which a slow device spaces further apart. A quiet one has rounds in hand, and waits for nothing.
 */
const CROWD = 6;
const GAP = { leastMs: 333, mostMs: 1000, timesTheWork: 8 };
const ROUNDS_IN_HAND = 2;

function merged([before, wasFresh]: News, [{ table, sheets, entries }, fresh]: News): News {
  const all = { sheets: sheets.reduce(withRow, before.sheets), entries: entries.reduce(withRow, before.entries) };
  return [{ table, ...all }, wasFresh || fresh];
}

/** A timer would do, but a hidden tab's timers wait for up to a second. */
function inNextTask(work: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (): void => {
    port1.close();
    work();
  };
  port2.postMessage(null);
}

export function changeAnnouncer(): ChangeAnnouncer {
  const followers = new Set<Follower>();
  const guests = (): Follower[] => [...followers].filter(({ guest }) => guest !== undefined);
  let due = -Infinity;
  let gap = GAP.leastMs;
  let planned = false;

  function tellGuest({ listener, untold }: Follower): unknown {
    return untold.length > 0 && listener(...untold.splice(0).reduce(merged));
  }

  /** The GM's panel must see each result by itself. Told in one go, they are drawn once. */
  function tellHere(): void {
    for (const { listener, guest, untold } of followers)
      if (guest === undefined) for (const news of untold.splice(0)) listener(...news);
  }

  function round(): void {
    planned = false;
    const start = performance.now();
    void Promise.allSettled(guests().map(tellGuest)).then(() => {
      tellHere();
      // By then the page has drawn.
      inNextTask(() => {
        gap = Math.min(GAP.mostMs, Math.max(GAP.leastMs, GAP.timesTheWork * (performance.now() - start)));
      });
    });
  }

  function planRound(): void {
    if (planned) return;
    planned = true;
    if (guests().length < CROWD) return inNextTask(round);
    const now = performance.now();
    due = Math.max(due + gap, now - ROUNDS_IN_HAND * GAP.leastMs);
    if (due > now) setTimeout(round, due - now);
    else inNextTask(round);
  }

  return {
    follow(listener, guest) {
      const follower = { listener, guest, untold: [] };
      followers.add(follower);
      return () => followers.delete(follower);
    },
    announce(change, fresh, sender) {
      for (const { untold } of followers) untold.push([change, fresh]);
      for (const each of guests()) if (sender === undefined || sender === each.guest) tellGuest(each);
      if (sender === undefined) tellHere();
      else planRound();
    },
  };
}
