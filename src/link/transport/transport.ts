import type { RelayRefusal } from '../protocol/envelope';

/** `open` comes again whenever whoever is at the other end may have changed. */
type GuestLineState = 'open' | 'lost' | RelayRefusal;

/** What the id of a guest on a direct link starts with. */
export const DIRECT_GUEST = 'direct:';

export interface Line {
  /** Call on waking: a phone's connection can look open and be dead. */
  check: () => void;
  close: () => void;
}

export interface HostLine extends Line {
  send: (guest: string, text: string) => void;
  drop: (guest: string) => void;
}

export interface HostLineEvents {
  receive: (guest: string, text: string) => void;
  left: (guest: string) => void;
  /** The room that guests can join, or null once the line is lost, and every guest with it. */
  state: (room: string | null, refusal?: RelayRefusal) => void;
}

export interface GuestLine extends Line {
  send: (text: string) => void;
}

export interface GuestLineEvents {
  receive: (text: string) => void;
  state: (state: GuestLineState) => void;
}

/**
 * Carries text between a table's host and its guests. A line keeps reconnecting until it is closed, and discards what
 * is sent while it is lost. No event comes before the call that opens the line has returned.
 */
export interface Transport {
  host: (hostKey: string, on: HostLineEvents) => HostLine;
  join: (room: string, on: GuestLineEvents) => GuestLine;
}
