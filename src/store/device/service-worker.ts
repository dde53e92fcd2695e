import { Workbox } from 'workbox-window';
import type { Stores } from '../stores';
import { Offline } from './offline';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Caches the whole app for offline starts. `beforeUpdate` runs while the old version's files can still be had. */
export async function goOffline(stores: Stores, beforeUpdate: () => Promise<unknown>): Promise<void> {
  const { navigator, location, document } = stores.surroundings.page;
  const { state } = stores.get(Offline);
  if (!('serviceWorker' in navigator)) return;
  const worker = new Workbox('sw.js');
  let replaced = false;
  const update = (): void => {
    if (replaced) return location.reload();
    worker.addEventListener('controlling', () => location.reload());
    worker.messageSkipWaiting();
  };
  const offer = (): void => void beforeUpdate().finally(() => state.setState({ update }));
  worker.addEventListener('waiting', offer);
  worker.addEventListener('controlling', () => {
    replaced = state.getState().ready;
    if (replaced) offer();
    state.setState({ ready: true });
  });
  state.setState({ ready: navigator.serviceWorker.controller !== null });
  // With the server gone, or workers blocked, the app carries on as it is.
  const check = (): void => void worker.update().catch(() => undefined);
  const registration = await worker.register().catch(() => undefined);
  if (!registration) return;
  if (registration.active?.state === 'activated') state.setState({ ready: true });
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', () => document.hidden || check());
}
