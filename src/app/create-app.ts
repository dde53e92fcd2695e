import { thawAbandoned } from '../storage/database/departure';
import { discardAbandoned } from '../storage/database/staged-import';
import { Device } from '../store/device/device';
import { Downloads } from '../store/device/downloads';
import { Notices } from '../store/device/notices';
import { Offline } from '../store/device/offline';
import { onWake } from '../store/device/wake';
import { Stores, type Surroundings } from '../store/stores';
import { Session } from '../store/table/session';
import { AddressFollower } from './follow-address';

/** Builds one app over its storage, transport and page, and starts its listeners. It draws nothing. */
export function createApp(surroundings: Surroundings): Stores {
  const stores = new Stores(surroundings);
  const session = stores.get(Session);

  surroundings.database.onFault((fault) => stores.get(Notices).showFault(fault));
  surroundings.database.onUnblocked(() => stores.get(Notices).showFault(null));
  stores.get(Offline).watchForInstall();
  // A tab that was closed may have left a move or an import half done. A fault here is met again, and shown, when a
  // table is read. A guest can play without storage.
  void Promise.allSettled([thawAbandoned(surroundings.database), discardAbandoned(surroundings.database)]);
  const stopWaking = onWake(surroundings.page, () => void session.refresh());
  stores.signal.addEventListener('abort', () => {
    stopWaking();
    session.close();
  });

  session.state.subscribe(({ open }) => {
    if (open && stores.get(Device).state.getState().hosted.includes(open.id))
      void stores
        .get(Downloads)
        .need(() => import('../store/link/hosting'))
        .then(({ Hosting }) => stores.get(Hosting).start());
  });
  stores.get(AddressFollower).start();
  return stores;
}
