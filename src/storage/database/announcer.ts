import { withRow } from '../../table/model/ids';
import type { Records } from '../../table/records';
import { inRounds, nextTask } from './rounds';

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

/** Writing to every guest, and drawing this page, cost far more than a command does. A crowd has each done in rounds. */
const CROWD = 6;
const LEAST_GAP_MS = { guests: 150, here: 333 };
/** Nobody reads results faster than this, so a flood of them is drawn in fewer rounds. */
const READING_MS = 80;

function merged([before, wasFresh]: News, [{ table, sheets, entries }, fresh]: News): News {
  const all = { sheets: sheets.reduce(withRow, before.sheets), entries: entries.reduce(withRow, before.entries) };
  return [{ table, ...all }, wasFresh || fresh];
}

export function changeAnnouncer(): ChangeAnnouncer {
  const followers = new Set<Follower>();
  const guests = (): Follower[] => [...followers].filter(({ guest }) => guest !== undefined);
  const here = (): Follower[] => [...followers].filter(({ guest }) => guest === undefined);
  const crowded = (): boolean => guests().length >= CROWD;

  function tellGuest({ listener, untold }: Follower): unknown {
    return untold.length > 0 && listener(...untold.splice(0).reduce(merged));
  }

  /** The GM's panel must see each result by itself. Told in one go, they are drawn once. */
  function tellHere(): void {
    for (const { listener, untold } of here()) for (const news of untold.splice(0)) listener(...news);
  }

  const planHere = inRounds(LEAST_GAP_MS.here, async () => {
    const backlog = Math.max(0, ...here().map(({ untold }) => untold.length));
    tellHere();
    // By then the page has drawn.
    await nextTask();
    return READING_MS * backlog;
  });
  const planGuests = inRounds(LEAST_GAP_MS.guests, async () => {
    await Promise.allSettled(guests().map(tellGuest));
    planHere(crowded());
    return 0;
  });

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
      else planGuests(crowded());
    },
  };
}
