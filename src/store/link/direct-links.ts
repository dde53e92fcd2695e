import { directGuest } from '../../link/direct/direct-guest';
import { directHost } from '../../link/direct/direct-host';
import { Refused } from '../../table/model/refusal';
import { Store } from '../stores';

/** This page's direct links. They last until it closes, whichever table is open meanwhile. */
export class DirectLinks extends Store {
  readonly toGuests = directHost();
  readonly toHosts = directGuest();
}

/** Why a step of linking failed, in words for the user. */
export function problemOf(error: unknown): string {
  return error instanceof Refused
    ? error.message
    : 'This browser could not make a direct link. Check that WebRTC is not turned off in it, or use another.';
}
