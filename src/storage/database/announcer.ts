import type { Records } from '../../table/records';

/** `fresh` says that changes were missed. A listener may return a promise that settles once it has passed the change on. */
type Listener = (change: Records, fresh: boolean) => unknown;

/** Tells the guests of each change, and then this page, always in order. */
interface ChangeAnnouncer {
  guests: Set<Listener>;
  here: Set<Listener>;
  announce: (change: Records, fresh: boolean, byGuest: boolean) => void;
}

export function changeAnnouncer(): ChangeAnnouncer {
  const guests = new Set<Listener>();
  const here = new Set<Listener>();
  const untold: Parameters<Listener>[] = [];

  function tellHere(): void {
    for (const news of untold.splice(0)) for (const listener of here) listener(...news);
  }

  return {
    guests,
    here,
    announce(change, fresh, byGuest) {
      const leaving = [...guests].map((listener) => listener(change, fresh));
      untold.push([change, fresh]);
      // Drawing a guest's change here must not hold up its way back to the guests.
      if (byGuest) void Promise.allSettled(leaving).then(tellHere);
      else tellHere();
    },
  };
}
