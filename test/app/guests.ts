import { expect } from 'vitest';
import { invitePath } from '../../src/link/protocol/invite';
import { Hosting } from '../../src/store/link/hosting';
import { Joining } from '../../src/store/link/joining';
import { SeatList } from '../../src/store/link/seat-list';
import { until } from '../until';
import { settle } from './settle';
import { startApp } from './start-app';

/** Opens the host's table to guests, and gives what its invite link holds. */
export async function inviteOf(host) {
  await host.get(Hosting).start();
  await until(() => expect(host.state(Hosting).room).not.toBeNull());
  return host.get(Hosting).invite();
}

/**
 * A new device, admitted by `host` as a character, as nobody yet (null), or as the shared 'screen'.
 * `open` is `startApp`, or `showApp` for a guest that is drawn.
 */
export async function seatGuest(host, characterId, { open = startApp, name = 'Ana', ...options } = {}) {
  const invite = await inviteOf(host);
  const path = invitePath(invite);
  const guest = await open({ size: 'phone', transport: host.transport, path, ...options });
  await guest.get(Joining).ask(invite, name, characterId === 'screen');
  await settle();
  await host.get(SeatList).admit(host.state(Hosting).waiting.at(-1));
  await settle();
  if (characterId && characterId !== 'screen')
    await host.get(SeatList).assign(host.state(Hosting).seating.guests.at(-1).id, characterId);
  await settle();
  return guest;
}
