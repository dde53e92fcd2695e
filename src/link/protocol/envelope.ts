import * as v from 'valibot';

/** All that the relay knows of a link. It passes each message on as text that it does not read. */

export const MESSAGE_BYTES = 1_000_000;
/** A message once it is sealed and in base64. */
export const FRAME_BYTES = Math.ceil((MESSAGE_BYTES * 4) / 3) + 1000;
export const HOST_TABS = 8;
/** The GM's device is one of them. */
export const DEVICES = 32;

export const Secret = v.pipe(v.string(), v.regex(/^[\w-]{22,64}$/));

/** A host proves itself with the key from which the relay derives the room's id. */
export const Handshake = v.union([v.object({ hostKey: Secret }), v.object({ room: Secret })]);
export type Handshake = v.InferOutput<typeof Handshake>;

export const RELAY_REFUSALS = {
  handshake: 'This invite link is not valid. Ask the GM for it again.',
  full: `This table is full: a linked table takes at most ${DEVICES} devices.`,
  origin: 'The relay’s operator does not let this copy of the app use it.',
  busy: 'The relay is holding all the devices that it can.',
  size: `This device sent a message past the limit of ${MESSAGE_BYTES / 1e6} MB.`,
  rate: 'This device sent too much too quickly.',
} as const;
export type RelayRefusal = keyof typeof RELAY_REFUSALS;

export interface ToRelay {
  /** From a guest, for the host. */
  toHost: (text: string) => void;
  toGuest: (guest: string, text: string) => void;
  drop: (guest: string) => void;
  alive: (acknowledge: () => void) => void;
}

export interface FromRelay {
  room: (id: string) => void;
  fromGuest: (guest: string, text: string) => void;
  guestLeft: (guest: string) => void;
  fromHost: (text: string) => void;
  /** One of the host's tabs came or went. */
  hostChanged: () => void;
  refused: (reason: RelayRefusal) => void;
}

export const RELAY_INFO_PATH = 'relay.json';

/** A static host serves the build's own copy, in which `relay` is false. */
export const RelayInfo = v.object({ relay: v.boolean(), addresses: v.array(v.string()) });
export type RelayInfo = v.InferOutput<typeof RelayInfo>;
