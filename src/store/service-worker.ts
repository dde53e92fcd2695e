import { Workbox } from 'workbox-window';
import { useOffline } from './offline';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Caches the whole app for offline starts. `beforeUpdate` runs while the old version's files can still be had. */
export async function goOffline(beforeUpdate: () => Promise<unknown>): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const worker = new Workbox('sw.js');
  let replaced = false;
  const update = (): void => {
    if (replaced) return location.reload();
    worker.addEventListener('controlling', () => location.reload());
    worker.messageSkipWaiting();
  };
  const offer = (): void => void beforeUpdate().finally(() => useOffline.setState({ update }));
  worker.addEventListener('waiting', offer);
  worker.addEventListener('controlling', () => {
    replaced = useOffline.getState().ready;
    if (replaced) offer();
    useOffline.setState({ ready: true });
  });
  useOffline.setState({ ready: navigator.serviceWorker.controller !== null });
  // With the server gone, or workers blocked, the app carries on as it is.
  const check = (): void => void worker.update().catch(() => undefined);
  const registration = await worker.register().catch(() => undefined);
  if (!registration) return;
  if (registration.active?.state === 'activated') useOffline.setState({ ready: true });
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', () => document.hidden || check());
}
