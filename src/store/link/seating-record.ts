import * as v from 'valibot';
import { Seating } from '../../link/host/seating';
import { type DeviceRecord, deviceRecord } from '../../storage/database/device-record';
import { seatingKey } from '../../storage/database/tables';
import { newId, SECRET_LENGTH } from '../../table/model/ids';
import { refuseLocally } from '../../table/model/refusal';
import type { Surroundings } from '../stores';

const SEAL_SECRET_LENGTH = 2 * SECRET_LENGTH;

/** A table's stored seating: its guests, and the secrets of its link. */
export interface SeatingRecord extends Pick<DeviceRecord, 'read' | 'watch'> {
  /** Starts from a new seating if none is stored, and refuses if the stored one does not parse. */
  change: (change: (seating: Seating) => Seating) => Promise<void>;
  /** Replaces a seating that does not parse. The old record is kept inside the new. */
  replaceUnreadable: () => Promise<void>;
}

export function seatingRecord(
  { database, random }: Surroundings,
  tableId: string,
  onUnreadable: () => void,
): SeatingRecord {
  const { read, watch, update } = deviceRecord(database, seatingKey(tableId));
  const newSeating = (): Seating => ({
    hostKey: newId(random, SECRET_LENGTH),
    code: newId(random, SECRET_LENGTH),
    sealSecret: newId(random, SEAL_SECRET_LENGTH),
    guests: [],
    barred: [],
  });

  return {
    read,
    watch,
    change: (change) =>
      update((stored = newSeating()) => {
        // Format 1 stored no secret for sealing, so its seating gains one here.
        const whole = Object.assign({ sealSecret: newId(random, SEAL_SECRET_LENGTH) }, stored);
        if (v.is(Seating, whole)) return change(whole);
        onUnreadable();
        return refuseLocally('This table’s list of seats cannot be read, so nobody can join.');
      }),
    replaceUnreadable: () =>
      update((stored) => (v.is(Seating, stored) ? stored : { ...newSeating(), unreadable: stored })),
  };
}
