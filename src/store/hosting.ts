import * as v from 'valibot';
import { create } from 'zustand';
import { type HostState, hostTable } from '../link/host';
import type { Introduction } from '../link/messages';
import { admit, assign, type Guest, Seating, turnAway } from '../link/seating';
import { deviceRecord } from '../storage/device-record';
import { seatingKey } from '../storage/shelf';
import { SECRET_LENGTH } from '../table/fields';
import { setDevice, deviceStore } from './device';
import { guarded } from './notices';
import { currentSession, onWake } from './session';
import { freshId } from './table';

export type { Guest, Introduction };

interface Hosting extends HostState {
  seating: Seating | null;
}

const IDLE: Hosting = { seating: null, room: null, waiting: [], connectedTokens: [] };

export const useHosting = create<Hosting>(() => IDLE);

let active: { change: (change: (seating: Seating) => Seating) => Promise<void>; stop: () => void } | null = null;

function setHosted(tableId: string, hosted: boolean): void {
  setDevice({
    hosted: [...deviceStore.getState().hosted.filter((id) => id !== tableId), ...(hosted ? [tableId] : [])],
  });
}

const seatingIn = (stored: unknown): Seating =>
  v.is(Seating, stored)
    ? stored
    : { hostKey: freshId(SECRET_LENGTH), code: freshId(SECRET_LENGTH), guests: [], barred: [] };

/** Opens the open table to guests, from now on and after any reload. */
export async function startHosting(): Promise<void> {
  const session = currentSession();
  if (!session || active) return;
  const record = deviceRecord(seatingKey(session.id));
  const change = async (next: (seating: Seating) => Seating): Promise<void> =>
    guarded(() => record.update((stored) => next(seatingIn(stored))));
  const undo: (() => void)[] = [];
  const mine = {
    change,
    stop: (): void => {
      if (active !== mine) return;
      for (const each of undo) each();
      active = null;
      useHosting.setState(IDLE);
    },
  };
  active = mine;
  session.closing.push(mine.stop);
  setHosted(session.id, true);

  await change((same) => same);
  let seating = seatingIn(await guarded(record.read));
  if (active !== mine) return;
  useHosting.setState({ seating });
  const host = hostTable(
    location.href,
    { table: session.table, tab: freshId(), seating: () => seating, changeSeating: change },
    (state) => useHosting.setState(state),
  );
  const reread = async (): Promise<void> => {
    seating = seatingIn((await guarded(record.read)) ?? seating);
    useHosting.setState({ seating });
    host.review();
  };
  undo.push(
    host.close,
    onWake(host.check),
    record.watch(() => void reread()),
  );
}

export function stopHosting(): void {
  const session = currentSession();
  if (session) setHosted(session.id, false);
}

export function admitGuest(guest: Introduction): void {
  void active?.change((seating) => admit(seating, { ...guest, id: freshId(), characterId: null }));
}

export function assignGuest(guestId: string, characterId: string | null): void {
  void active?.change((seating) => assign(seating, guestId, characterId));
}

export function removeGuest(token: string): void {
  void active?.change((seating) => turnAway(seating, token));
}

export function replaceLink(): void {
  void active?.change((seating) => ({ ...seating, code: freshId(SECRET_LENGTH) }));
}

// Stopping in one tab stops them all.
deviceStore.subscribe(({ hosted }) => hosted.includes(currentSession()?.id ?? '') || active?.stop());
