import * as v from 'valibot';
import type { Claim } from '../../table/model/claim';
import { Id } from '../../table/model/primitives';
import type { Seat } from '../../table/model/seat';
import { Secret } from '../protocol/envelope';
import { Introduction } from '../protocol/messages';

const Guest = v.object({
  id: Id,
  ...Introduction.entries,
  characterId: v.nullable(Id),
  /** A shared screen has left. Its seat is unlisted, and kept so that it can undo that. */
  left: v.optional(v.boolean()),
});
export type Guest = v.InferOutput<typeof Guest>;

/** The secrets of a table's link, and who has been admitted. It goes in no backup, and leaves the device only in a move. */
export const Seating = v.object({
  /** The relay is given this. */
  hostKey: Secret,
  /** The host's private key comes from this, which no relay or guest is given. */
  sealSecret: Secret,
  /** Only a request to join needs it, so replacing it leaves admitted guests in their seats. */
  code: Secret,
  guests: v.array(Guest),
  /** The latest tokens to be turned away, so that they do not ask again by themselves. */
  barred: v.array(v.object({ token: Secret, standing: v.picklist(['declined', 'removed']) })),
  /** The latest claims under which this copy has been shared, on any device, after its first. */
  claimIds: v.optional(v.array(v.string())),
});
export type Seating = v.InferOutput<typeof Seating>;

const BARRED_KEPT = 100;
const CLAIMS_KEPT = 100;

export function withClaim(seating: Seating, { generation, id }: Claim): Seating {
  const { claimIds = [] } = seating;
  if (generation === 0 || claimIds.includes(id)) return seating;
  return { ...seating, claimIds: [...claimIds, id].slice(-CLAIMS_KEPT) };
}

export function seatOf({ screen, characterId }: Guest): Seat {
  return screen ? { role: 'screen' } : { role: 'player', characterId };
}

export function isAdmitted({ guests }: Seating, token: string | undefined): boolean {
  return guests.some((guest) => guest.token === token);
}

export function admit(seating: Seating, guest: Guest): Seating {
  return isAdmitted(seating, guest.token) ? seating : { ...seating, guests: [...seating.guests, guest] };
}

/** Gives a guest a character, taking it from anyone who has it. */
export function assign(seating: Seating, guestId: string, characterId: string | null): Seating {
  const guests = seating.guests.map((guest) => {
    if (guest.id === guestId) return { ...guest, characterId };
    return guest.characterId === characterId ? { ...guest, characterId: null } : guest;
  });
  return { ...seating, guests };
}

export function markLeft(seating: Seating, guestId: string, left: boolean): Seating {
  return { ...seating, guests: seating.guests.map((guest) => (guest.id === guestId ? { ...guest, left } : guest)) };
}

/** The characters whom a guest is seated at. */
export function seatedIds({ guests }: Seating): string[] {
  return guests.flatMap(({ characterId }) => characterId ?? []);
}

export function isTaken(seating: Seating, characterId: string): boolean {
  return seating.guests.some((guest) => guest.characterId === characterId);
}

export function turnAway(seating: Seating, token: string): Seating {
  const guests = seating.guests.filter((guest) => guest.token !== token);
  const standing = guests.length < seating.guests.length ? 'removed' : 'declined';
  return { ...seating, guests, barred: [...seating.barred, { token, standing } as const].slice(-BARRED_KEPT) };
}

/** Undoes a removal. A character whom another guest has taken meanwhile stays with them. */
export function reseat(seating: Seating, guest: Guest): Seating {
  const characterId = guest.characterId !== null && isTaken(seating, guest.characterId) ? null : guest.characterId;
  const barred = seating.barred.filter(({ token }) => token !== guest.token);
  return admit({ ...seating, barred }, { ...guest, characterId });
}

/** The old token is not barred: if that device comes back, it asks to join like any other. */
export function replaceSeat(seating: Seating, old: Guest, guest: Guest): Seating {
  const guests = seating.guests.filter(({ token }) => token !== old.token && token !== guest.token);
  return reseat({ ...seating, guests }, guest);
}
