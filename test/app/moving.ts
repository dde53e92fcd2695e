import { expect } from 'vitest';
import { tablePath } from '../../src/store/device/route';
import { Moves } from '../../src/store/library/moves';
import { Joining } from '../../src/store/link/joining';
import { until } from '../until';
import { settle } from './settle';

/** Moves the table that `from` has open, with no wire between the two apps, and opens it on `to`. */
export async function handOn(from, to) {
  const { id } = from.view();
  await from.get(Moves).freeze(id);
  await to.get(Moves).receive(await from.get(Moves).pack(id, () => {}), () => {});
  await from.get(Moves).giveUp(id, 'another device');
  await to.get(Moves).takeUp(id);
  await to.go(tablePath(id));
}

/** Waits until a guest is linked, with nothing left to send. */
export async function caughtUp(guest) {
  await until(() => expect(guest.state(Joining).guest).toMatchObject({ online: true, waitingEdits: 0 }));
  await settle();
}
