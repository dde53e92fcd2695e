import * as v from 'valibot';
import { create } from 'zustand';
import { REFUSALS } from '../link/envelope';
import { Belongings, type GuestLink, type GuestState, joinTable } from '../link/guest';
import type { Invite } from '../link/guest-stream';
import { parseMessage } from '../link/messages';
import { SECRET_LENGTH } from '../table/fields';
import type { Sheet } from '../table/sheet';
import { setDevice } from './device';
import { complain } from './notices';
import { closeTable, onWake } from './session';
import { attach, freshId } from './table';

export type { GuestState, Invite };
export { REFUSALS };

/** Null until this device has asked to join. */
export const useGuest = create<{ state: GuestState | null }>(() => ({ state: null }));

let link: GuestLink | null = null;
let stopWaking: (() => void) | undefined;

const keyOf = ({ room }: Invite): string => `saga-table:seat:${room}`;

function keep(invite: Invite, belongings: Belongings): void {
  try {
    localStorage.setItem(keyOf(invite), JSON.stringify(belongings));
  } catch {
    if (belongings.outbox.length > 1)
      complain('This browser cannot store your waiting edits. Keep this page open until they are sent.');
  }
}

export function leaveRoom(): void {
  stopWaking?.();
  link?.close();
  link = null;
  useGuest.setState({ state: null });
  attach(null);
}

function enter(invite: Invite, belongings: Belongings): void {
  leaveRoom();
  closeTable();
  keep(invite, belongings);
  const onChange = (state: GuestState): void => useGuest.setState({ state });
  onChange({
    online: false,
    standing: belongings.view ? 'seated' : 'connecting',
    free: [],
    waitingEdits: belongings.outbox.length,
  });
  link = joinTable(location.href, invite, belongings, {
    newId: freshId,
    keep: (kept) => keep(invite, kept),
    onChange,
    onRefusal: ({ message }) => complain(message),
  });
  stopWaking = onWake(link.check);
  attach(link);
}

/** Takes up the seat that this device holds in the room, if it has one. */
export function resumeSeat(invite: Invite): void {
  const stored = localStorage.getItem(keyOf(invite));
  // If what was cached no longer parses, the token alone still holds the seat.
  const seat = parseMessage(v.pick(Belongings, ['self']), stored);
  if (seat)
    enter(invite, parseMessage(Belongings, stored) ?? { ...seat, view: null, sheet: null, entries: [], outbox: [] });
}

export function askToJoin(invite: Invite, name: string, screen: boolean): void {
  if (!screen) setDevice({ guestName: name });
  enter(invite, {
    self: { token: freshId(SECRET_LENGTH), name, screen },
    view: null,
    sheet: ownSheet(),
    entries: [],
    outbox: [],
  });
}

export function claimCharacter(characterId: string): void {
  link?.claim(characterId);
}

/** The guest's character as last seen, with any waiting edits. It outlasts the seat. */
export function ownSheet(): Sheet | null {
  return link?.ownSheet() ?? null;
}
