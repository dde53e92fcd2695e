import type { Records } from '../../table/records';

/** `fresh` says that changes were missed. */
type Listener = (change: Records, fresh: boolean) => unknown;

interface ChangeAnnouncer {
  /** `guest` is undefined for a listener of this page. */
  follow: (listener: Listener, guest: string | undefined) => () => void;
  announce: (change: Records, fresh: boolean, sender: string | undefined) => void;
}

/** Tells every listener of every change, in order. */
export function changeAnnouncer(): ChangeAnnouncer {
  const guests = new Set<Listener>();
  const page = new Map<Listener, Parameters<Listener>[]>();

  function tellPage(): void {
    for (const [listener, untold] of page) for (const news of untold.splice(0)) listener(...news);
  }

  return {
    follow(listener, guest) {
      if (guest === undefined) page.set(listener, []);
      else guests.add(listener);
      return () => page.delete(listener) || guests.delete(listener);
    },
    announce(change, fresh, sender) {
      for (const untold of page.values()) untold.push([change, fresh]);
      const forwarding = [...guests].map((listener) => listener(change, fresh));
      if (sender === undefined) tellPage();
      // Drawing blocks the thread, so the guest who is waiting for an answer goes first.
      else void Promise.allSettled(forwarding).then(tellPage);
    },
  };
}
